package baize.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Controls that pick one of a few values. */
public final class Choices {
    private Choices() {}

    /** A row of buttons with the current value lit. */
    public static <T> Box of(List<T> values, Function<T, String> caption, Supplier<T> current, Consumer<T> choose) {
        Box row = Box.row().gap(3);
        for (T value : values) {
            row.addGrowing(new PushButton(caption.apply(value), () -> choose.accept(value))
                    .selectedWhen(() -> value.equals(current.get())));
        }
        return row;
    }

    public static Box onOff(Supplier<Boolean> current, Consumer<Boolean> choose) {
        return of(List.of(false, true), on -> on ? "On" : "Off", current, choose);
    }
}
