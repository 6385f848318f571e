package baize.pool.view.hud;

import baize.pool.rules.BallSet;
import baize.pool.table.BallLook;
import baize.pool.table.BallSetLook;
import baize.ui.PaintedWidget;
import baize.ui.ShapeBatch;
import baize.ui.Theme;
import com.jme3.math.Vector3f;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** Balls in a row: bright while on the table, hollow once down, and underlined while they are the targets. */
final class BallTray extends PaintedWidget {
    /** What the tray shows. {@code stacked} lets like balls share one place, with their count on it. */
    record Contents(
            BallSet balls, BallSet down, BallSet targets, BallSetLook looks, boolean colourBlind, boolean stacked) {
        /** The balls at each place, from the left. */
        List<BallSet> places() {
            List<BallSet> places = new ArrayList<>();
            for (BallSet rest = balls; !rest.isEmpty(); rest = rest.without(places.get(places.size() - 1))) {
                BallSet alike = alike(rest);
                places.add(stacked && alike.size() > 1 ? alike : BallSet.of(rest.lowest()));
            }
            return places;
        }

        private BallSet alike(BallSet among) {
            String name = looks.ball(among.lowest()).name();
            BallSet alike = BallSet.EMPTY;
            for (int ball : among.ids()) {
                alike = looks.ball(ball).name().equals(name) ? alike.with(ball) : alike;
            }
            return alike;
        }
    }

    private static final float PITCH = 20;
    private static final float RADIUS = 9.3f;
    private static final float CENTRE_Y = 12.5f;
    private static final float HEIGHT = 22;

    private final Supplier<Contents> contents;
    private final IntConsumer click;

    BallTray(Supplier<Contents> contents, IntConsumer click) {
        super(0, HEIGHT);
        this.contents = contents;
        this.click = click;
    }

    @Override
    public void poll() {
        Vector3f size = new Vector3f(contents.get().places().size() * PITCH, HEIGHT, 0);
        if (!size.equals(getPreferredSize())) {
            setPreferredSize(size);
        }
    }

    @Override
    protected Object appearance() {
        return contents.get();
    }

    @Override
    protected void paint(ShapeBatch shapes, float width, float height) {
        Contents now = contents.get();

        BallIcons icons = new BallIcons(shapes, captions(), RADIUS, now.colourBlind);
        float x = PITCH / 2;
        for (BallSet place : now.places()) {
            BallLook look = now.looks.ball(place.lowest());
            int standing = place.without(now.down).size();
            if (standing == 0) {
                icons.hollow(look, x, CENTRE_Y);
            } else {
                icons.ball(look, x, CENTRE_Y);
            }
            if (standing > 0 && place.size() > 1) {
                captions()
                        .add(
                                String.valueOf(standing),
                                x,
                                CENTRE_Y,
                                11,
                                Theme.inkOn(look.colour(now.colourBlind).packed()));
            }
            if (!now.targets.and(place).isEmpty()) {
                shapes.line(x - 5, 1, x + 5, 1, 2, Theme.ACCENT);
            }
            x += PITCH;
        }
    }

    @Override
    protected void clicked(float x, float y) {
        int place = (int) (x / PITCH);
        List<BallSet> places = contents.get().places();
        if (place < places.size()) {
            click.accept(places.get(place).lowest());
        }
    }
}
