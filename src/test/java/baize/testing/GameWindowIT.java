package baize.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.jme3.material.Material;
import java.nio.file.Path;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameWindowIT {
    @Test
    void anEngineWarningFailsTheTestUnlessItWasExpected(@TempDir Path home) throws Exception {
        GameWindow game = GameWindow.start(320, 240, home, "arcade");
        assertThatThrownBy(() -> {
                    try (game) {
                        game.expectEngineWarning("foreseen");
                        game.ask(app -> {
                            Logger.getLogger(Material.class.getName()).warning("a foreseen trouble");
                            Logger.getLogger(Material.class.getName()).warning("a surprise");
                            return true;
                        });
                    }
                })
                .hasMessageContainingAll("the engine's warnings", "a surprise")
                .hasMessageNotContaining("foreseen");
    }
}
