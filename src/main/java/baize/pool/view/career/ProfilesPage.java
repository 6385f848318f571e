package baize.pool.view.career;

import baize.pool.career.Awards;
import baize.pool.career.Career;
import baize.pool.career.History;
import baize.pool.career.Member;
import baize.pool.rules.Named;
import baize.pool.view.session.Seats;
import baize.ui.Box;
import baize.ui.Dialog;
import baize.ui.InputField;
import baize.ui.PushButton;
import baize.ui.Text;
import baize.ui.Theme;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** The list of profiles, and the questions that make, rename and remove one. */
final class ProfilesPage {
    // In UI units.
    private static final float NAME_WIDTH = 230;
    private static final float QUESTION_WIDTH = 400;

    private final CareerDialog dialog;
    private final Career career;
    private final Seats seats;

    ProfilesPage(CareerDialog dialog) {
        this.dialog = dialog;
        career = dialog.career();
        seats = dialog.session().seats();
    }

    Box build() {
        Box page = Box.column(Box.row()
                .addGrowing(Text.note(
                                "A match counts for the profile that is lit, and for a second player who has a profile's name.")
                        .wrap(CareerDialog.WIDTH - 130))
                .add(new PushButton(
                                "New profile",
                                () -> askName("New profile", "", name -> seats.choose(career.create(name))))
                        .enabledWhen(() -> career.members().size() < Career.MOST_PROFILES))
                .centred());
        career.members().forEach(member -> page.add(line(member)));
        return page.gap(6);
    }

    private Box line(Member member) {
        boolean current = member.id().equals(seats.current().id());
        PushButton choose = PushButton.listItem(member.name(), NAME_WIDTH, () -> {
            seats.choose(member);
            dialog.rebuild();
        });
        Box line = Box.row(Box.column(choose.selectedWhen(() -> current)).width(NAME_WIDTH))
                .addGrowing(Text.note(achievements(member)))
                .add(
                        new PushButton(
                                "Rename",
                                () -> askName("Rename the profile", member.name(), name -> rename(member, name))),
                        new PushButton("Remove", () -> confirmRemoval(member))
                                .enabledWhen(() -> career.members().size() > 1))
                .panel(Theme.SUNKEN, 6, 6);
        line.setName(member.name());
        return line;
    }

    private String achievements(Member member) {
        History history = career.history(member);
        return CareerWords.count(history.entries().size(), "match", "matches") + " and "
                + CareerWords.count(Awards.of(history).size(), "trophy", "trophies");
    }

    private void rename(Member member, String name) {
        String current = seats.current().id();
        career.rename(member, name);
        career.members().stream().filter(each -> each.id().equals(current)).forEach(seats::choose);
    }

    /** {@code accept} refuses a name with an {@link IllegalArgumentException}. */
    private void askName(String title, String start, Consumer<String> accept) {
        Dialog question = new Dialog(dialog.screen(), title, QUESTION_WIDTH);
        AtomicReference<String> name = new AtomicReference<>(start);
        Text refusal = Text.note(" ").colour(Theme.WARNING).wrap(QUESTION_WIDTH);
        Runnable submit = () -> {
            try {
                accept.accept(name.get());
                question.close();
                dialog.rebuild();
            } catch (IllegalArgumentException e) {
                refusal.following(() -> Named.capitalised(e.getMessage() + "."));
            }
        };
        InputField field = new InputField(QUESTION_WIDTH, name::get, name::set).onEnter(submit);
        question.add(field, refusal)
                .focus(field)
                .button("Cancel", () -> {})
                .button(new PushButton("Save", submit).primary())
                .show();
    }

    private void confirmRemoval(Member member) {
        if (!career.canRemove(member)) {
            dialog.screen()
                    .alert("This profile is in the tournament", "Finish the tournament, or draw a new one without it.");
            return;
        }
        new Dialog(dialog.screen(), "Remove " + member.name() + "?", QUESTION_WIDTH)
                .paragraph("Its " + achievements(member)
                        + " go with it, and so do its ratings and its scores in practice. This cannot be undone.")
                .button("Remove for good", () -> {
                    career.remove(member);
                    seats.choose(seats.current());
                    dialog.rebuild();
                })
                .primary("Keep it", () -> {})
                .show();
    }
}
