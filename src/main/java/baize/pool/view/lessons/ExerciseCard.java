package baize.pool.view.lessons;

import baize.pool.practice.Attempt;
import baize.pool.practice.Course;
import baize.pool.practice.Drill;
import baize.pool.practice.DrillRun;
import baize.pool.practice.Exercise;
import baize.pool.practice.GhostRace;
import baize.pool.practice.Records;
import baize.pool.rules.Tally;
import baize.ui.Box;
import baize.ui.Fitted;
import baize.ui.PushButton;
import baize.ui.Screen;
import baize.ui.Text;
import baize.ui.Theme;
import com.simsilica.lemur.Panel;
import java.util.Optional;
import java.util.function.IntSupplier;

/** The card beside the table: a drill's teaching, or the score against the ghost. */
final class ExerciseCard {

    private static final float WIDTH = 200;

    /** A cue is lifted by less than this just to clear a rail. */
    private static final double RAISED_DEGREES = 15;

    private ExerciseCard() {}

    static Panel of(Screen screen, Exercise exercise, Records records, LessonMenus menus) {
        Box card = exercise instanceof DrillRun run ? lesson(run, records, menus) : race((GhostRace) exercise, records);
        return new Fitted(card.width(WIDTH).panel(), () -> screen.width() / 3, screen::heightBetweenBars);
    }

    private static Box lesson(DrillRun run, Records records, LessonMenus menus) {
        Drill drill = run.drill();
        String place = Course.chapterOf(drill)
                .map(chapter -> chapter.title() + ", " + (chapter.lessons().indexOf(drill) + 1) + " of "
                        + chapter.lessons().size())
                .orElse("My drills");
        IntSupplier best = () -> records.best(drill.id());
        return Box.column(
                        Text.note(place).wrap(WIDTH),
                        Text.strong(drill.title()).colour(Theme.ACCENT).wrap(WIDTH))
                .addWhen(
                        () -> !drill.teaching().isEmpty(),
                        Text.body(drill.teaching()).wrap(WIDTH))
                .add(controls(drill).map(words -> Text.note(words).wrap(WIDTH)).stream()
                        .toArray(Text[]::new))
                .add(Text.note("")
                        .following(() -> "Pass mark " + Attempt.PASS
                                + (best.getAsInt() > 0 ? ", your best " + best.getAsInt() : "") + "."))
                .addWhen(
                        () -> !drill.demonstration().isEmpty() && !run.isWatched(),
                        new PushButton("Watch it played", () -> menus.watch(drill)))
                .addWhen(run::isWatched, new PushButton("Try it yourself", () -> menus.start(drill)));
    }

    /** Where to find the control that the drill's first stroke turns on. */
    private static Optional<String> controls(Drill drill) {
        return drill.demonstration().stream().findFirst().flatMap(stroke -> {
            if (stroke.elevation() > RAISED_DEGREES) {
                return Optional.of("To raise the cue, drag the small one at the lower right.");
            }
            return stroke.side() == 0 && stroke.height() == 0
                    ? Optional.empty()
                    : Optional.of("To move the tip, drag the dot at the lower right.");
        });
    }

    private static Box race(GhostRace race, Records records) {
        IntSupplier best = () -> records.best(race.id());
        return Box.column(
                        Text.strong(GhostRace.title(race.size())).colour(Theme.ACCENT),
                        Box.evenRow(
                                side("You", () -> race.racks().first()),
                                side("Ghost", () -> race.racks().second())),
                        Text.note("The first to " + GhostRace.TARGET + " racks wins. One miss or foul loses a rack.")
                                .wrap(WIDTH))
                .addWhen(() -> best.getAsInt() > 0, Text.note("").following(() -> {
                    Tally racks = GhostRace.racksOf(best.getAsInt());
                    return "Best " + racks.first() + "–" + racks.second() + ".";
                }));
    }

    private static Box side(String name, IntSupplier racks) {
        return Box.column(
                        Text.title("").centred().following(() -> String.valueOf(racks.getAsInt())),
                        Text.note(name).centred())
                .gap(0)
                .panel(Theme.SUNKEN, Theme.GAP, Theme.GAP);
    }
}
