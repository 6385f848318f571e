package baize.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an enum as the commands spell it, such as {@code eight-ball}. Picocli's own refusal would list Java constants. */
record EnumConverter<T extends Enum<T>>(Class<T> type) implements ITypeConverter<T> {
    @Override
    public T convert(String text) {
        return Arrays.stream(type.getEnumConstants())
                .filter(value -> spelling(value).equalsIgnoreCase(text.strip()))
                .findFirst()
                .orElseThrow(
                        () -> new TypeConversionException("expected one of " + spellings() + ", not '" + text + "'"));
    }

    private String spellings() {
        return Arrays.stream(type.getEnumConstants())
                .map(EnumConverter::spelling)
                .collect(Collectors.joining(", "));
    }

    private static String spelling(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
