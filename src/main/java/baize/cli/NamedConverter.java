package baize.cli;

import baize.pool.rules.Named;
import java.util.Arrays;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads one of pool's enums. Picocli's own refusal would list each value twice, once as its Java constant. */
record NamedConverter<T extends Named>(Class<T> type) implements ITypeConverter<T> {
    @Override
    public T convert(String text) {
        return Arrays.stream(type.getEnumConstants())
                .filter(value -> value.id().equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(() -> new TypeConversionException("expected one of " + names() + ", not '" + text + "'"));
    }

    private String names() {
        return Arrays.stream(type.getEnumConstants()).map(Named::id).collect(Collectors.joining(", "));
    }
}
