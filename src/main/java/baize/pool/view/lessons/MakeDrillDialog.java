package baize.pool.view.lessons;

import baize.pool.match.Match;
import baize.pool.match.PlayedShot;
import baize.pool.match.Player;
import baize.pool.practice.Drill;
import baize.pool.practice.DrillDraft;
import baize.pool.practice.DrillDraft.Demand;
import baize.pool.practice.DrillRun;
import baize.pool.rules.Layout;
import baize.pool.rules.Position;
import baize.pool.view.turn.Commentary;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a position of the match on the table into a drill, with the stroke that was played there as its demonstration. */
final class MakeDrillDialog {
    // In UI units.
    private static final float WIDTH = 560;
    private static final float CAPTION_WIDTH = 80;
    private static final float PICTURE_WIDTH = 420;
    private static final float ROW_HEIGHT = 30;
    private static final float WORDS_HEIGHT = 40;

    private static final String UNTITLED = "My drill";

    private final Match match;
    private final LessonMenus menus;
    private final Predicate<Drill> keep;
    private final Dialog dialog;
    private final DrillPicture picture;
    private final int shots;

    /** The number of a shot, from 0; one past the last stands for the table as it is now. */
    private int first;

    private int count = 1;
    private @Nullable DrillDraft draft;
    private Set<Demand> offered = Set.of();
    private Set<Demand> demands = EnumSet.noneOf(Demand.class);
    private @Nullable Drill drill;
    private String words = "";
    private String title = "";
    private String teaching = "";

    /** {@code keep} stores a drill, and says whether that worked. */
    MakeDrillDialog(Shell shell, Match match, LessonMenus menus, Predicate<Drill> keep) {
        this.match = match;
        this.menus = menus;
        this.keep = keep;
        dialog = new Dialog(shell.screen(), "Make a drill", WIDTH);
        picture = new DrillPicture(shell.profile().settings(), PICTURE_WIDTH);
        shots = match.shotSteps().size();
    }

    void show() {
        choose(
                IntStream.range(0, shots)
                        .filter(shot -> !player(shot).computer())
                        .max()
                        .orElse(shots),
                1);
        Box goals = Box.row().gap(3);
        for (Demand demand : Demand.values()) {
            goals.addWhen(
                    () -> offered.contains(demand),
                    new PushButton(caption(demand), () -> toggle(demand)).selectedWhen(() -> demands.contains(demand)));
        }
        InputField name = field(() -> title, typed -> title = typed, Drill.LONGEST_TITLE);
        dialog.add(
                        Box.column(picture).centred(),
                        Box.field(
                                "From",
                                CAPTION_WIDTH,
                                stepper(
                                        this::from,
                                        step -> choose(first + step, 1),
                                        () -> first > 0,
                                        () -> first < shots)),
                        Box.field(
                                "Shots",
                                CAPTION_WIDTH,
                                stepper(
                                        () -> String.valueOf(count),
                                        step -> choose(first, count + step),
                                        () -> count > 1,
                                        () -> first < shots && count < DrillDraft.longestRun(match, first))),
                        Box.field("Ask for", CAPTION_WIDTH, goals.leastHeight(ROW_HEIGHT)),
                        Box.field(
                                "",
                                CAPTION_WIDTH,
                                Box.column(Text.note("").following(() -> words).wrap(WIDTH - CAPTION_WIDTH - Theme.GAP))
                                        .leastHeight(WORDS_HEIGHT)),
                        Box.field("Title", CAPTION_WIDTH, name),
                        Box.field(
                                "Advice",
                                CAPTION_WIDTH,
                                field(() -> teaching, typed -> teaching = typed, Drill.LONGEST_TEXT)))
                .besideButtons(dialog.closing("Play it in practice", () -> menus.practiseFrom(position())))
                .focus(name)
                .button("Cancel", () -> {})
                .button(new PushButton("Save", this::save).primary().enabledWhen(() -> drill != null))
                .show();
    }

    private void choose(int shot, int inARow) {
        first = shot;
        count = inARow;
        draft = first < shots ? new DrillDraft(match, first, count) : null;
        offered = draft == null ? Set.of() : draft.offered();
        demands = draft == null ? EnumSet.noneOf(Demand.class) : draft.suggested();
        rebuild();
    }

    private void toggle(Demand demand) {
        if (!demands.remove(demand)) {
            demands.add(demand);
        }
        rebuild();
    }

    private void rebuild() {
        drill = null;
        if (draft == null) {
            words = "A drill needs a stroke to show. Play this position in practice, and then come back here."
                    + (match.setup().game().isFreePlay() || position().rackOver()
                            ? ""
                            : " That counts as a hint in the match.");
        } else if (offered.isEmpty()) {
            words = "That stroke was a foul. Play the position in practice, and then come back here.";
        } else {
            try {
                drill = draft.build(title.isBlank() ? UNTITLED : title, teaching, demands);
                words = drill.instruction();
            } catch (IllegalArgumentException e) {
                words = "That makes no drill: " + e.getMessage() + ".";
            }
        }
        Layout balls = drill == null ? DrillDraft.withBallZeroStruck(position().layout()) : drill.balls();
        picture.showing(
                match.setup(),
                balls,
                drill == null ? List.of() : drill.goals(),
                drill == null
                        ? List.of()
                        : DrillRun.demonstrated(drill).shots().stream()
                                .map(PlayedShot::shot)
                                .toList());
    }

    private void save() {
        rebuild();
        if (drill != null && keep.test(drill)) {
            dialog.close();
        }
    }

    private Position position() {
        return first < shots ? match.positionBefore(match.shotSteps().get(first)) : match.position();
    }

    private Player player(int shot) {
        return match.setup()
                .player(match.positionBefore(match.shotSteps().get(shot)).turn());
    }

    private String from() {
        if (first == shots) {
            return "The table as it stands";
        }
        String who = match.setup().game().isFreePlay()
                ? ""
                : ", by " + Commentary.name(match.setup(), position().turn());
        return "Shot " + (first + 1) + " of " + shots + who;
    }

    private static Box stepper(Supplier<String> value, IntConsumer step, BooleanSupplier back, BooleanSupplier on) {
        return Box.row(new PushButton("‹", () -> step.accept(-1)).enabledWhen(back))
                .addGrowing(Text.body("").centred().following(value))
                .add(new PushButton("›", () -> step.accept(1)).enabledWhen(on))
                .centred();
    }

    private InputField field(Supplier<String> value, Consumer<String> accept, int longest) {
        return new InputField(200, value, typed -> {
                    if (typed.codePointCount(0, typed.length()) > longest) {
                        throw new IllegalArgumentException("Up to " + longest + " characters.");
                    }
                    accept.accept(typed);
                })
                .onEnter(this::save);
    }

    private static String caption(Demand demand) {
        return switch (demand) {
            case POT -> "The pot";
            case CAROM -> "The carom";
            case ROUTE -> "This route";
            case HIDE -> "A hidden ball";
            case POSITION -> "Position";
        };
    }
}
