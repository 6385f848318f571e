package baize.pool.view.session;

import baize.pool.career.Career;
import baize.pool.career.Member;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.practice.Records;
import baize.shell.Profile;
import baize.shell.Setting;
import baize.shell.Settings;
import java.util.Map;
import java.util.Optional;

/** Whose profile each player of a match is, and the present profile's best scores in practice. */
public final class Seats implements Records {
    private static final Setting<String> PROFILE = Setting.text("pool.profile", Career.FIRST_PROFILE);

    private final Settings settings;
    private final Career career;

    Seats(Profile profile) {
        settings = profile.settings();
        career = new Career(profile.home(), this::firstProfile, profile.warn());
    }

    public Career career() {
        return career;
    }

    /** The profile whose name is the first player's, or else the one chosen last. */
    public Member current() {
        return called(settings.get(MatchSettings.FIRST_NAME))
                .or(() -> career.members().stream()
                        .filter(member -> member.id().equals(settings.get(PROFILE)))
                        .findFirst())
                .orElseGet(() -> career.members().get(0));
    }

    public void choose(Member member) {
        settings.set(PROFILE, member.id());
        settings.set(MatchSettings.FIRST_NAME, member.name());
    }

    /** The first profile takes over the scores that earlier releases kept among the settings. */
    @Override
    public int best(String id) {
        Member member = current();
        long released = member.id().equals(Career.FIRST_PROFILE)
                ? settings.get(Setting.best("pool.drill." + id, TOP_SCORE))
                : 0;
        return Math.max(Math.toIntExact(released), member.drills().getOrDefault(id, 0));
    }

    @Override
    public void record(String id, int score) {
        if (score > best(id)) {
            career.scoreDrill(current(), id, score);
        }
    }

    /**
     * A person with a profile's name is that profile. Any other first player is the present profile, unless that has the
     * second seat; the rest are guests.
     */
    Setup seated(Setup setup) {
        if (setup.game().isFreePlay()) {
            return setup;
        }
        Member present = current();
        Player first = present.playingAs(setup.first().name());
        Player second = setup.second();
        Optional<Member> named = second.computer() ? Optional.empty() : called(second.name());
        if (named.isPresent() && !named.get().is(first)) {
            second = named.get().player();
        } else if (named.isPresent() && !present.isCalled(first.name())) {
            first = setup.first();
            second = present.player();
        }
        return setup.toBuilder().players(first, second).build();
    }

    /** The same players and terms under the next seed that has not counted yet, since a match counts only once. */
    Setup rematchOf(Setup played) {
        Setup next = played;
        do {
            next = next.toBuilder().seed(next.seed() + 1).build();
        } while (career.counts(next) && career.result(next).isPresent());
        return next;
    }

    private Optional<Member> called(String name) {
        return career.members().stream().filter(member -> member.isCalled(name)).findFirst();
    }

    private Member firstProfile() {
        return new Member(
                Career.FIRST_PROFILE,
                MatchSettings.person(settings, MatchSettings.FIRST_NAME).name(),
                Map.of());
    }
}
