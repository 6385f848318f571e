package baize.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumbersTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1,5|1.5", "1.5|1.5", "' -,25 '|-0.25", "+3.|3", "−2|-2"})
    void readsAPointOrAComma(String typed, double value) {
        assertThat(TypedNumbers.parse(typed, -10, 10)).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "abc", "1,2,3", "1.000,5", "NaN", "Infinity", "1f", "0x1", "-", "11"})
    void refusesNonsenseAndWhatIsOutOfRange(String typed) {
        assertThatThrownBy(() -> TypedNumbers.parse(typed, -10, 10)).hasMessageStartingWith("Type a number");
    }

    @ParameterizedTest
    @CsvSource({"100,100", "0.30000000000000004,0.3", "-1.23456,-1.235", "0.00025,0.00025", "-1e-17,0"})
    void showsFewDigits(double value, String shown) {
        assertThat(TypedNumbers.format(value)).isEqualTo(shown);
    }
}
