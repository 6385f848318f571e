package baize.ui;

import com.simsilica.lemur.Panel;
import java.util.List;

/** Buttons in rows of equal cells. */
public final class ButtonGrid {
    private static final float GAP = 3;

    private ButtonGrid() {}

    public static Box of(int columns, List<? extends Panel> buttons) {
        Box grid = Box.column().gap(GAP);
        for (int first = 0; first < buttons.size(); first += columns) {
            Panel[] cells = new Panel[columns];
            for (int i = 0; i < columns; i++) {
                cells[i] = first + i < buttons.size() ? buttons.get(first + i) : Box.row();
            }
            grid.add(Box.evenRow(cells).gap(GAP));
        }
        return grid;
    }
}
