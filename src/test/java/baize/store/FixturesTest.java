package baize.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Finds every {@link StoredFormat} in the program, so that a new format or version cannot go without its fixture. */
class FixturesTest {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Map<String, String> OTHER_NAMES =
            Map.of("hall-v1", "hall-things-1", "scene-v1", "arcade-level-v1");

    static List<Named<StoredFormat<?>>> formats() throws IOException, ReflectiveOperationException {
        List<Named<StoredFormat<?>>> formats = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                if (Files.readString(file).contains("new StoredFormat<")) {
                    int before = formats.size();
                    String name = SOURCES.relativize(file).toString().replace(".java", "");
                    for (Field field :
                            Class.forName(name.replaceAll("[/\\\\]", ".")).getDeclaredFields()) {
                        if (field.getType() == StoredFormat.class && field.trySetAccessible()) {
                            StoredFormat<?> format = (StoredFormat<?>) field.get(null);
                            formats.add(Named.of(format.name(), format));
                        }
                    }
                    assertThat(formats).as("a static format in " + name).hasSizeGreaterThan(before);
                }
            }
        }
        return formats;
    }

    static Path fixture(StoredFormat<?> format, int version) {
        String name = format.name().replace(' ', '-') + "-v" + version;
        return Path.of("src/test/resources/fixtures", OTHER_NAMES.getOrDefault(name, name) + ".json");
    }

    @ParameterizedTest
    @MethodSource("formats")
    <T> void everyVersionHasAFixtureThatOpensAndCanBeSavedAgain(StoredFormat<T> format) throws IOException {
        for (int version = 1; version <= format.version(); version++) {
            Path fixture = fixture(format, version);
            assertThat(Json.MAPPER.readTree(fixture.toFile()).path("version").intValue())
                    .isEqualTo(version);
            byte[] saved = format.toBytes(format.read(fixture));
            assertThat(format.toBytes(format.read(new ByteArrayInputStream(saved), "saved")))
                    .isEqualTo(saved);
        }
    }
}
