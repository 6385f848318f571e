package baize.pool.view.career;

import baize.ui.Box;
import baize.ui.Text;
import com.simsilica.lemur.HAlignment;

/** Text in the columns of a table. */
final class Cells {
    private Cells() {}

    static Box left(Text text, float width) {
        return Box.column().addGrowing(text.cut(width)).width(width);
    }

    static Box right(Text text, float width) {
        text.setTextHAlignment(HAlignment.Right);
        return left(text, width);
    }
}
