package baize.pool.view.hud;

import baize.pool.physics.Pocket;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import baize.pool.rules.Call;
import baize.pool.view.camera.CameraState;
import baize.pool.view.table.TableSpace;
import baize.pool.view.turn.Aim;
import baize.pool.view.turn.TurnState;
import baize.shell.Viewpoint;
import baize.ui.Choices;
import baize.ui.Dialog;
import baize.ui.Screen;
import baize.ui.Text;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Names a ball and a pocket by hand, for a shot whose call cannot be read from the aim. */
public final class CallDialog {
    private static final int BALLS_IN_A_ROW = 8;

    private CallDialog() {}

    public static void show(Screen screen, TurnState turn, CameraState camera) {
        Aim aim = turn.aim();
        List<Integer> targets = Arrays.stream(
                        turn.match().referee().callable(turn.position()).ids())
                .boxed()
                .toList();
        aim.changeCall(call -> call);
        Supplier<Call> call = () -> Objects.requireNonNull(aim.declaration().call());
        Dialog dialog = new Dialog(screen, "Call the shot", 380).add(Text.heading("Ball"));
        for (int first = 0; first < targets.size(); first += BALLS_IN_A_ROW) {
            dialog.add(Choices.of(
                    targets.subList(first, Math.min(targets.size(), first + BALLS_IN_A_ROW)),
                    String::valueOf,
                    () -> call.get().ball(),
                    ball -> aim.changeCall(old -> new Call(ball, old.pocket()))));
        }
        dialog.add(Text.heading("Pocket, as the table is seen now"));
        for (List<Pocket> row :
                asSeen(turn.match().referee().table(), camera.orbit().viewpoint())) {
            dialog.add(Choices.of(
                    row,
                    pocket -> pocket.isSide() ? "Side" : "Corner",
                    () -> call.get().pocket(),
                    pocket -> aim.changeCall(old -> new Call(old.ball(), pocket))));
        }
        dialog.button("Follow my aim", aim::release).primary("Done", () -> {}).show();
    }

    /** The pockets in rows, far to near and left to right. */
    private static Collection<List<Pocket>> asSeen(TableSpec table, Viewpoint viewpoint) {
        Viewpoint square =
                new Viewpoint(Vector3f.ZERO, Math.round(viewpoint.yaw() / FastMath.HALF_PI) * FastMath.HALF_PI, 0, 1);
        Function<Pocket, Vector3f> place = pocket -> {
            Point hole = table.pocket(pocket).holeCentre();
            return TableSpace.toWorld(table, hole, 0);
        };
        return Arrays.stream(Pocket.values())
                .sorted(Comparator.comparingDouble(pocket -> place.apply(pocket).dot(square.right())))
                .collect(Collectors.groupingBy(
                        pocket -> Math.round(place.apply(pocket).dot(square.backward())),
                        TreeMap::new,
                        Collectors.toList()))
                .values();
    }
}
