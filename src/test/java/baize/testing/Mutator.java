package baize.testing;

import static org.assertj.core.api.Assertions.assertThat;

import baize.store.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Damages JSON at random, for every format and message. {@code -Dbaize.rounds=N} makes each test N times as long. */
public final class Mutator {
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "-1",
            "0",
            "1",
            "7",
            "63",
            "64",
            "2147483647",
            "1e308",
            "1e999",
            "-0.0",
            "5e-324",
            "\"NaN\"",
            "\"\"",
            "\"\\u001b[2J\\ud800\"",
            "true",
            "[]",
            "{}",
            "[null]");
    private static final String ODD_CHARACTERS = "0123456789-e.\",:[]{}x \\é\0";
    private static final Pattern VALUE = Pattern.compile("(?<=[:\\[,])\\s*(\"[^\"]*\"(?!\\s*:)|[-\\w.]+)");
    private static final Pattern FIELD = Pattern.compile("\"[^\"]*\"\\s*:\\s*(\"[^\"]*\"|[-\\w.]+|\\[[^\\[\\]{}]*]),");

    private Mutator() {}

    public static int rounds(int usual) {
        return usual * Integer.getInteger("baize.rounds", 1);
    }

    /** About {@code usualCount} damaged copies, the same in every run. */
    public static Iterable<String> copies(String json, int usualCount) {
        Random random = new Random(1);
        return Stream.generate(() -> mutated(json, random)).limit(rounds(usualCount))::iterator;
    }

    public static Iterable<String> copiesOfFixture(String name, int usualCount) throws IOException {
        return copies(Files.readString(Path.of("src/test/resources/fixtures", name)), usualCount);
    }

    /** Mostly still JSON, with one value replaced or one field left out. */
    public static String mutated(String json, Random random) {
        List<MatchResult> values = VALUE.matcher(json).results().toList();
        List<MatchResult> fields = FIELD.matcher(json).results().toList();
        MatchResult value = any(values, random);
        int from = random.nextInt(json.length());
        int to = Math.min(json.length(), from + 1 + random.nextInt(30));
        return switch (random.nextInt(12)) {
            case 0 -> json.substring(0, from) + json.substring(to);
            case 1 -> random.nextBoolean() ? json.substring(0, from) : json.substring(0, to) + json.substring(from);
            case 2 ->
                json.substring(0, from)
                        + ODD_CHARACTERS.charAt(random.nextInt(ODD_CHARACTERS.length()))
                        + json.substring(from + 1);
            case 3, 4 -> replaced(json, fields.isEmpty() ? value : any(fields, random), "");
            case 5, 6 -> replaced(json, value, any(values, random).group());
            default -> replaced(json, value, any(ODD_VALUES, random));
        };
    }

    /** What {@code reader} makes of the file. A refusal must name its line in plain words, and gives nothing. */
    public static <T> Optional<T> opened(Path file, String text, Function<Path, T> reader) throws IOException {
        Files.write(file, text.getBytes(StandardCharsets.UTF_8));
        try {
            return Optional.of(reader.apply(file));
        } catch (BadInputException refusal) {
            assertNamesTheLine(refusal.getMessage(), file.toString());
            return Optional.empty();
        }
    }

    /** Only a fault of the whole file has no line. */
    public static void assertNamesTheLine(String message, String file) {
        assertThat(message)
                .containsPattern(
                        Pattern.quote(file)
                                + "(:\\d+: |, line \\d+: |: (not a Baize|a newer Baize|the .* is empty|there is no request|it holds no entry))")
                .doesNotContainPattern(
                        "`|Exception|java\\.|baize\\.|jackson|Cannot |Index \\d|cannot be used here|: null$");
    }

    private static String replaced(String json, MatchResult part, String text) {
        return json.substring(0, part.start()) + text + json.substring(part.end());
    }

    private static <T> T any(List<T> some, Random random) {
        return some.get(random.nextInt(some.size()));
    }
}
