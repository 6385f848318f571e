package baize.store;

import static org.assertj.core.api.Assertions.assertThat;

import baize.testing.Mutator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Finds every {@link StoredFormat} in the program, so that a new format or version cannot go without its fixture. */
class FixturesTest {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "hall-v1",
            "hall-things-1.json",
            "scene-v1",
            "arcade-level-v1.json",
            "level-v1",
            "level-v1.level",
            "drill-v1",
            "drill-v1.drill");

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
        return Path.of("src/test/resources/fixtures", OTHER_NAMES.getOrDefault(name, name + ".json"));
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

    @ParameterizedTest
    @MethodSource("formats")
    void nullIsNeverReadAsZeroOrFalseOrAsAnElement(StoredFormat<?> format) throws IOException {
        ObjectNode document = (ObjectNode)
                Json.MAPPER.readTree(fixture(format, format.version()).toFile());
        for (JsonPointer place : oneOfEachPlace(document)) {
            JsonNode value = document.at(place);
            boolean element = document.at(place.head()).isArray();
            if (element || value.isNumber() || value.isBoolean()) {
                Object withNull = outcome(format, replaced(document, place, NullNode.instance));
                String field = place.toString().replaceAll("(/\\d+)+$", "").replaceAll(".*/", "");
                if (withNull instanceof BadInputException refusal) {
                    assertThat(refusal).as("%s", place).hasMessageContaining(field);
                } else {
                    assertThat(element).as("%s", place).isFalse();
                    JsonNode zero = value.isNumber() ? IntNode.valueOf(0) : BooleanNode.FALSE;
                    assertThat(withNull).as("%s", place).isNotEqualTo(outcome(format, replaced(document, place, zero)));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void kindsAndTypesIgnoreCase(StoredFormat<?> format) throws IOException {
        JsonNode document =
                Json.MAPPER.readTree(fixture(format, format.version()).toFile());
        Object expected = outcome(format, document);
        for (String field : List.of("kind", "type")) {
            document.findParents(field)
                    .forEach(parent -> ((ObjectNode) parent)
                            .put(field, parent.get(field).asText().toUpperCase(Locale.ROOT)));
        }
        assertThat(outcome(format, document)).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aValueOfTheWrongSortIsRefusedInPlainWords(StoredFormat<?> format) throws IOException {
        ObjectNode document = (ObjectNode)
                Json.MAPPER.readTree(fixture(format, format.version()).toFile());
        for (JsonPointer place : oneOfEachPlace(document)) {
            for (JsonNode wrong :
                    Json.MAPPER.readTree("[null, \"\", \"x\", 1e99, 99999999999, true, [], {}, {\"x\": 1}]")) {
                if (outcome(format, replaced(document, place, wrong)) instanceof BadInputException refusal) {
                    assertThat(refusal.getMessage())
                            .as("%s = %s", place, wrong)
                            .doesNotContainPattern(
                                    "`|Exception|java\\.|baize\\.|[tT]oken|eserializ|Cannot|Index \\d|cannot be used here");
                    assertThat(refusal.outsideCause()).isEmpty();
                }
            }
        }
    }

    /** The text that would be saved again, or the refusal. */
    private static <T> Object outcome(StoredFormat<T> format, JsonNode document) throws IOException {
        try {
            T value = format.read(new ByteArrayInputStream(Json.MAPPER.writeValueAsBytes(document)), "file");
            return new String(format.toBytes(value), StandardCharsets.UTF_8);
        } catch (BadInputException refusal) {
            return refusal;
        }
    }

    /** Places that differ only in their indices count as one. */
    private static Collection<JsonPointer> oneOfEachPlace(JsonNode document) throws IOException {
        Map<String, JsonPointer> places = new TreeMap<>();
        try (JsonParser parser = Json.MAPPER.createParser(document.toString())) {
            while (parser.nextValue() != null) {
                JsonPointer place = parser.getParsingContext().pathAsPointer();
                places.putIfAbsent(place.toString().replaceAll("\\d+", "0"), place);
            }
        }
        places.remove("");
        return places.values();
    }

    private static JsonNode replaced(ObjectNode document, JsonPointer place, JsonNode value) {
        ObjectNode copy = document.deepCopy();
        if (copy.at(place.head()) instanceof ArrayNode list) {
            list.set(place.last().getMatchingIndex(), value);
        } else {
            ((ObjectNode) copy.at(place.head())).set(place.last().getMatchingProperty(), value);
        }
        return copy;
    }

    static Stream<Named<StoredFormat<?>>> formatsOfPoolAndSettings() throws IOException, ReflectiveOperationException {
        return formats().stream()
                .filter(format -> format.getPayload().type().getName().matches("baize[.](pool|shell)[.].*"));
    }

    /** The other modes' formats are mutated beside their own tests. */
    @ParameterizedTest
    @MethodSource("formatsOfPoolAndSettings")
    <T> void aMutatedFileOpensAndSavesWholeOrIsSetAsideWholeWithItsLine(StoredFormat<T> format, @TempDir Path folder)
            throws IOException {
        Path file = folder.resolve("mutated.json");
        for (String text : Mutator.copies(Files.readString(fixture(format, format.version())), 150)) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            List<String> warnings = new ArrayList<>();
            Optional<T> opened = format.readOrSetAside(Files.write(file, bytes), warnings::add);
            if (opened.isPresent()) {
                byte[] saved = format.toBytes(opened.get());
                assertThat(format.toBytes(format.read(new ByteArrayInputStream(saved), "saved")))
                        .as(text)
                        .isEqualTo(saved);
            } else {
                assertThat(warnings).hasSize(1);
                Mutator.assertNamesTheLine(warnings.get(0), file.toString());
                assertThat(Files.move(folder.resolve("mutated.json.set-aside"), file))
                        .hasBinaryContent(bytes);
            }
        }
    }
}
