package baize.gltf;

import baize.store.BadInputException;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** A value in a glTF file's JSON, which knows its place, so that whatever is wrong with it is refused by name. */
final class Element {
    private static final int LONGEST_SHOWN = 120;

    private final Path file;
    private final JsonNode root;
    private final JsonNode value;
    private final String place;
    private final int index;

    Element(Path file, JsonNode root) {
        this(file, root, root, "", 0);
    }

    private Element(Path file, JsonNode root, JsonNode value, String place, int index) {
        this.file = file;
        this.root = root;
        this.value = value;
        this.place = place;
        this.index = index;
    }

    /** A file's text, made short and fit for one line. */
    static String printable(String text) {
        String cut = text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "…" : text;
        return cut.replaceAll("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]", "?");
    }

    /** Its number in the list that holds it. */
    int index() {
        return index;
    }

    boolean exists() {
        return !value.isMissingNode() && !value.isNull();
    }

    boolean has(String field) {
        return get(field).exists();
    }

    /** A field, which may not exist; nor then do its own. */
    Element get(String field) {
        if (exists() && !value.isObject()) {
            throw refusal("expected a JSON object");
        }
        return new Element(file, root, value.path(field), place.isEmpty() ? field : place + "." + field, 0);
    }

    Element extension(String name) {
        return get("extensions").get(name);
    }

    /** The elements of a list; none if it does not exist. */
    List<Element> items() {
        if (exists() && !value.isArray()) {
            throw refusal("expected a list");
        }
        return IntStream.range(0, value.size()).mapToObj(this::item).toList();
    }

    /** What this number stands for in one of the file's lists, such as "nodes". */
    Element in(String list) {
        Element item = new Element(file, root).get(list).item(count());
        if (!item.exists()) {
            throw refusal("there is no " + item.place);
        }
        return item;
    }

    int count() {
        if (!value.canConvertToExactIntegral() || !value.canConvertToInt() || value.intValue() < 0) {
            throw refusal(exists() ? "expected a whole number from 0 to 2147483647" : "a value is required");
        }
        return value.intValue();
    }

    int count(int otherwise) {
        return exists() ? count() : otherwise;
    }

    double number(double otherwise) {
        return exists() ? number() : otherwise;
    }

    /** JavaScript writes null for NaN, so that is refused too. */
    double number() {
        if (!value.isNumber() || !Float.isFinite(value.floatValue())) {
            throw refusal("expected a finite number");
        }
        return value.doubleValue();
    }

    /** As many numbers as {@code otherwise} has. */
    double[] numbers(double... otherwise) {
        if (exists() && items().size() != otherwise.length) {
            throw refusal("expected " + otherwise.length + " numbers");
        }
        return exists() ? items().stream().mapToDouble(Element::number).toArray() : otherwise;
    }

    String text(String otherwise) {
        if (exists() && !value.isTextual()) {
            throw refusal("expected text");
        }
        return exists() ? value.textValue() : otherwise;
    }

    boolean isTrue() {
        return value.asBoolean();
    }

    /** Its {@code name} field, fit to show. */
    String name(String otherwise) {
        String name = printable(get("name").value.asText("").strip());
        return name.isEmpty() ? otherwise : name;
    }

    BadInputException refusal(String cause) {
        return new BadInputException(this + ": " + cause);
    }

    @Override
    public String toString() {
        return file + (place.isEmpty() ? "" : ": " + place);
    }

    private Element item(int number) {
        return new Element(file, root, value.path(number), place + "[" + number + "]", number);
    }
}
