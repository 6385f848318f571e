package baize.shell;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.math.Vector2f;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PointerTrailTest {
    @Test
    void aFrameThatTakesLongLosesNoneOfThePathAndAClosedTrailLooksNoMore() throws InterruptedException {
        AtomicInteger looks = new AtomicInteger();
        CountDownLatch longFrame = new CountDownLatch(20);
        PointerTrail trail = new PointerTrail(
                () -> {
                    longFrame.countDown();
                    return new Vector2f(0, looks.incrementAndGet());
                },
                true);
        longFrame.await();
        trail.close();

        int whenClosed = looks.get();
        List<PointerTrail.Sample> path = trail.take();
        assertThat(path).hasSize(whenClosed).hasSizeGreaterThanOrEqualTo(20);
        assertThat(path).extracting(PointerTrail.Sample::seconds).isSorted().doesNotHaveDuplicates();
        assertThat(looks).hasValue(whenClosed);
    }
}
