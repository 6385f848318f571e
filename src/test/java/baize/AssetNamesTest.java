package baize;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.junit.jupiter.api.Test;

class AssetNamesTest {
    private static final Path ASSETS = Path.of("assets");

    @Test
    void everyAssetIsUnderItsPartOfTheGameInLowerCaseWordsJoinedByHyphens() throws IOException {
        try (Stream<Path> paths = Files.walk(ASSETS)) {
            assertThat(paths.filter(Files::isRegularFile)
                            .map(ASSETS::relativize)
                            .filter(file -> !file.startsWith("META-INF"))
                            .map(file -> FilenameUtils.separatorsToUnix(file.toString())))
                    .isNotEmpty()
                    .allMatch(name -> name.matches("[a-z]+(/[a-z0-9]+(-[a-z0-9]+)*){1,2}\\.[a-z0-9]+"));
        }
    }
}
