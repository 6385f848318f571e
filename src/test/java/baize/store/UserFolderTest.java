package baize.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserFolderTest {
    private static final Path HOME = Path.of("a player").toAbsolutePath();
    private static final Path ELSEWHERE = Path.of("other disk").toAbsolutePath();

    @Test
    void eachSystemHasItsDocumentedFolder() {
        Map<String, String> moved = Map.of("APPDATA", ELSEWHERE.toString(), "XDG_DATA_HOME", ELSEWHERE.toString());
        assertThat(folder("Windows 11", moved)).isEqualTo(ELSEWHERE.resolve("Baize/data"));
        assertThat(folder("Mac OS X", moved)).isEqualTo(HOME.resolve("Library/Application Support/Baize"));
        assertThat(folder("Linux", moved)).isEqualTo(ELSEWHERE.resolve("baize"));
        assertThat(folder("Linux", Map.of())).isEqualTo(HOME.resolve(".local/share/baize"));
        assertThat(folder("Windows 10", Map.of())).isEqualTo(HOME.resolve("AppData/Roaming/Baize/data"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "some/where"})
    void savesNeverFollowTheWorkingDirectory(String value) {
        Map<String, String> odd = Map.of("APPDATA", value, "XDG_DATA_HOME", value);
        assertThat(folder("Windows 11", odd)).isEqualTo(HOME.resolve("AppData/Roaming/Baize/data"));
        assertThat(folder("Linux", odd)).isEqualTo(HOME.resolve(".local/share/baize"));
    }

    private static Path folder(String system, Map<String, String> environment) {
        return UserFolder.standard(system, HOME, environment::get).root();
    }
}
