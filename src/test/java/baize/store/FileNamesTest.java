package baize.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            My hall        ; halls/My hall
            25/12/2026     ; halls/25-12-2026
            25\\12         ; halls/25-12
            10:30 <late>?  ; halls/10-30 -late--
            CON            ; halls/CON_
            nul.hall       ; halls/nul_.hall
            Contest        ; halls/Contest
            .hidden        ; halls/_hidden
            ...            ; halls/_..
            old/mine       ; halls/old/mine
            old/aux        ; halls/old/aux_
            ../mine        ; mine
            """)
    void aNameStaysInItsFolderAndAPathLeadsOnlyIntoOneThatExists(String typed, String file) throws IOException {
        Files.createDirectories(home.resolve("halls/old"));
        assertThat(FileNames.toSave(home.resolve("halls"), typed)).isEqualTo(home.resolve(file));
    }

    @Test
    void anAbsolutePathIsTakenAtItsWord() {
        Path file = home.resolve("elsewhere/mine");
        assertThat(FileNames.toSave(home.resolve("halls"), file.toString())).isEqualTo(file);
    }
}
