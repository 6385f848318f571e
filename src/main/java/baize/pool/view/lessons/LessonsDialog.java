package baize.pool.view.lessons;

import baize.pool.match.Match;
import baize.pool.practice.Course;
import baize.pool.practice.Drill;
import baize.pool.practice.DrillRun;
import baize.pool.practice.Exercise;
import baize.pool.practice.GhostRace;
import baize.pool.practice.Records;
import baize.pool.rules.Tally;
import baize.pool.view.session.PoolSession;
import baize.shell.Shell;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.PushButton;
import baize.ui.ScrollPane;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.List;

/** The list of lessons: what to do next, the chapters with their progress, the ghost, and the player's own drills. */
final class LessonsDialog {
    // In UI units.
    private static final float WIDTH = 845;
    private static final float CHAPTERS_WIDTH = 240;
    private static final float COUNT_WIDTH = 36;
    private static final float PAGE_WIDTH = 575;
    private static final float PAGE_HEIGHT = 380;
    private static final float PICTURE_WIDTH = 100;
    private static final float BEST_WIDTH = 62;
    private static final float BUTTONS_WIDTH = 140;

    private static final String GHOST = "Play the ghost";
    private static final String OWN = "My drills";

    private final Shell shell;
    private final PoolSession session;
    private final Records records;
    private final LessonMenus menus;
    private final OwnDrills own;
    private final Dialog dialog;
    private final Box page = Box.column().gap(6).width(PAGE_WIDTH).leastHeight(PAGE_HEIGHT);
    private final ScrollPane pane = new ScrollPane(page, () -> PAGE_HEIGHT);
    private String shown = "";

    LessonsDialog(Shell shell, PoolSession session, LessonMenus menus, OwnDrills own) {
        this.shell = shell;
        this.session = session;
        this.menus = menus;
        this.own = own;
        records = session.records();
        dialog = new Dialog(shell.screen(), "Lessons", WIDTH);
    }

    void show() {
        Box chapters = Box.column().gap(1).width(CHAPTERS_WIDTH);
        for (Course.Chapter chapter : Course.chapters()) {
            int passed = chapter.passed(records);
            Text count = Text.note(passed + "/" + chapter.lessons().size())
                    .colour(passed == chapter.lessons().size() ? Theme.ACCENT : Theme.MUTED);
            chapters.add(Box.row()
                    .addGrowing(tab(chapter.title(), () -> showChapter(chapter)))
                    .add(Box.column(count).width(COUNT_WIDTH))
                    .centred());
        }
        chapters.add(Box.row().leastHeight(Theme.GAP));
        chapters.add(
                Box.row().addGrowing(tab(GHOST, this::showGhost)).add(Box.row().width(COUNT_WIDTH)));
        chapters.add(Box.row().addGrowing(tab(OWN, this::showOwn)).add(Box.row().width(COUNT_WIDTH)));
        showFirstPage();
        int passed = Course.chapters().stream()
                .mapToInt(chapter -> chapter.passed(records))
                .sum();
        dialog.add(Box.row(chapters, pane))
                .besideButtons(Text.body(passed + " of " + Course.lessons().size() + " lessons passed")
                        .colour(Theme.MUTED))
                .button("Close", () -> {});
        Course.next(records)
                .ifPresent(next ->
                        dialog.primary((passed == 0 ? "Begin: " : "Next: ") + next.title(), () -> menus.start(next)));
        dialog.show();
    }

    /** Where the player is, or else what comes next. */
    private void showFirstPage() {
        Exercise exercise = session.exercise().orElse(null);
        if (exercise instanceof DrillRun run) {
            Course.chapterOf(run.drill()).ifPresentOrElse(this::showChapter, this::showOwn);
        } else if (exercise == null) {
            Course.next(records).flatMap(Course::chapterOf).ifPresentOrElse(this::showChapter, this::showGhost);
        } else {
            showGhost();
        }
    }

    private PushButton tab(String title, Runnable show) {
        return PushButton.listItem(title, CHAPTERS_WIDTH - COUNT_WIDTH, show)
                .low()
                .selectedWhen(() -> shown.equals(title));
    }

    private void turnTo(String title) {
        shown = title;
        page.clearChildren();
        pane.scrollToTop();
    }

    private void showChapter(Course.Chapter chapter) {
        turnTo(chapter.title());
        chapter.lessons().forEach(lesson -> page.add(row(lesson, 0)));
    }

    private void showGhost() {
        turnTo(GHOST);
        page.add(Text.body(
                        "The ghost never misses. Break, take ball in hand, and run the balls in order: one miss or foul "
                                + "gives it the rack. The first to " + GhostRace.TARGET + " racks wins.")
                .wrap(PAGE_WIDTH));
        for (int size : GhostRace.SIZES) {
            int best = records.best(GhostRace.id(size));
            Tally racks = GhostRace.racksOf(best);
            Match racked = new GhostRace(size, 0).start();
            page.add(row(
                    new DrillPicture(shell.profile().settings(), PICTURE_WIDTH)
                            .showing(racked.setup(), racked.position().layout(), List.of(), List.of()),
                    GhostRace.title(size),
                    "Run " + size + " balls from ball in hand.",
                    best(best > 0 ? racks.first() + "–" + racks.second() : "", racks.first() > racks.second()),
                    0,
                    () -> menus.race(size)));
        }
    }

    private void showOwn() {
        turnTo(OWN);
        page.add(Box.evenRow(
                new PushButton(
                        "Make a drill", () -> new MakeDrillDialog(shell, session.match(), menus, this::keep).show()),
                new PushButton("Open a file", () -> own.chooseFile(menus::open))));
        List<Drill> drills = own.list();
        for (Drill drill : drills) {
            page.add(row(drill, BUTTONS_WIDTH)
                    .add(
                            new PushButton("Share", () -> own.share(drill)).low(),
                            new PushButton("Delete", () -> own.offerToDelete(drill, this::showOwn)).low()));
        }
        if (drills.isEmpty()) {
            page.add(Text.note(
                            "Any shot of a match or of practice can become a drill. To play a friend's, open its file, "
                                    + "or drop it on the window.")
                    .wrap(PAGE_WIDTH));
        }
    }

    private boolean keep(Drill drill) {
        boolean kept = own.keep(drill);
        showOwn();
        return kept;
    }

    private Box row(Drill drill, float spared) {
        int best = records.best(drill.id());
        return row(
                new DrillPicture(shell.profile().settings(), PICTURE_WIDTH)
                        .showing(
                                drill.start().setup(),
                                drill.balls(),
                                drill.goals().subList(0, 1),
                                List.of()),
                drill.title(),
                drill.instruction(),
                best(best > 0 ? String.valueOf(best) : "", Course.isPassed(drill, records)),
                spared,
                () -> menus.start(drill));
    }

    /** {@code spared} is the width that is left for what the caller adds. */
    private static Box row(DrillPicture picture, String title, String task, Text best, float spared, Runnable start) {
        float width = PAGE_WIDTH - PICTURE_WIDTH - BEST_WIDTH - spared - 2 * Theme.GAP;
        Box words = Box.column(
                        PushButton.listItem(title, width, start).compact(),
                        Box.row(Box.row().width(Theme.MARGIN), Text.note(task).wrap(width - Theme.MARGIN))
                                .gap(0))
                .gap(0)
                .width(width);
        return Box.row(picture.onClick(start), words, Box.column(best).width(BEST_WIDTH))
                .centred();
    }

    private static Text best(String score, boolean passed) {
        return Text.note(score.isEmpty() ? "" : "Best " + score).colour(passed ? Theme.ACCENT : Theme.MUTED);
    }
}
