package baize.pool.view.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class BackgroundReviewTest {
    @Test
    @Timeout(60)
    void aFailureIsHandedToTheCallerToReport() throws ExecutionException {
        IllegalStateException fault = new IllegalStateException("no shot found");
        BackgroundReview work = new BackgroundReview(progress -> {
            throw fault;
        });
        assertThat(work.result()).isEmpty();
        work.start();
        assertThatThrownBy(() -> {
                    while (work.result().isEmpty()) {
                        Thread.sleep(1);
                    }
                })
                .isInstanceOf(ExecutionException.class)
                .hasCause(fault);
    }
}
