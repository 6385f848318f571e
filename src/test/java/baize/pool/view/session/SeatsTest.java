package baize.pool.view.session;

import static baize.pool.career.TestCareers.ANN;
import static baize.pool.career.TestCareers.against;
import static baize.pool.career.TestCareers.wonBy;
import static org.assertj.core.api.Assertions.assertThat;

import baize.pool.career.Bracket;
import baize.pool.career.Career;
import baize.pool.career.Member;
import baize.pool.career.Rival;
import baize.pool.career.Share;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Move;
import baize.pool.match.Setup;
import baize.pool.physics.Strike;
import baize.pool.rules.Choice;
import baize.pool.rules.Declaration;
import baize.shell.Profile;
import baize.shell.Settings;
import baize.store.UserFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeatsTest {
    @TempDir
    Path folder;

    @Test
    void theFirstPlayerIsThePresentProfileAndTheSecondIsFoundByName() {
        Profile profile = profile();
        PoolSession session = new PoolSession(profile, PoolOptions.NONE);
        Member first = session.seats().current();
        Member bo = session.seats().career().create("Bo");
        session.seats().choose(bo);
        profile.settings().set(MatchSettings.OPPONENT, Level.HUMAN);
        session.startMatch();
        assertThat(session.match().setup().first()).isEqualTo(bo.player());
        assertThat(session.match().setup().second().id()).isNull();
        profile.settings().set(MatchSettings.FIRST_NAME, "Bo the Bold");
        profile.settings().set(MatchSettings.SECOND_NAME, "player 1");
        session.startMatch();
        assertThat(session.match().setup().first()).isEqualTo(bo.playingAs("Bo the Bold"));
        assertThat(session.match().setup().second()).isEqualTo(first.player());
    }

    @Test
    void aProfileThatTakesTheSecondSeatIsNotCreditedWithItsGuestsPlay() {
        Profile profile = profile();
        PoolSession session = new PoolSession(profile, PoolOptions.NONE);
        Member bo = session.seats().career().create("Bo");
        session.seats().choose(bo);
        profile.settings().set(MatchSettings.OPPONENT, Level.HUMAN);
        profile.settings().set(MatchSettings.FIRST_NAME, "Guest");
        profile.settings().set(MatchSettings.SECOND_NAME, "Bo");
        session.startMatch();
        session.update(wonBy(0, session.match()));
        session.save();
        assertThat(session.seats().career().history(bo).wins()).isEqualTo(new Share(0, 1));
    }

    @Test
    void aRematchIsNeverAMatchThatHasCountedAlready() {
        PoolSession session = new PoolSession(profile(), PoolOptions.NONE);
        session.seats().career().count(wonBy(0, against(Rival.KIT.player(), 2)));
        session.play(against(Rival.KIT.player(), 1));
        session.rematch();
        session.update(wonBy(0, session.match()));
        session.save();
        assertThat(session.seats().career().history(ANN).entries()).hasSize(2);
    }

    @Test
    void theReleasedScoresAreTheFirstProfilesAlone() throws IOException {
        Files.copy(Path.of("src/test/resources/fixtures/settings-v1-drills.json"), folder.resolve("settings.json"));
        Seats seats = new Seats(profile());
        seats.record("draw", 50);
        seats.record("stun", 99);
        seats.choose(seats.career().create("Bo"));
        seats.record("stun", 10);
        assertThat(List.of(seats.best("draw"), seats.best("stun"))).containsExactly(0, 10);
        Seats first = new Seats(profile());
        assertThat(List.of(first.best("draw"), first.best("stun"))).containsExactly(93, 99);
    }

    @Test
    void aMatchThatWasSavedButNotCountedCountsAfterTheRestart() throws IOException {
        MatchFile.write(folder.resolve("match.json"), wonBy(0, against(Rival.KIT.player(), 1)));
        for (int start = 0; start < 2; start++) {
            assertThat(new PoolSession(profile(), PoolOptions.NONE)
                            .seats()
                            .career()
                            .history(ANN)
                            .entries())
                    .hasSize(1);
        }
    }

    @Test
    void aTieThatWasLeftForPracticeGoesOn() {
        PoolSession session = new PoolSession(profile(), PoolOptions.NONE);
        Setup tie = against(Rival.KIT.player(), 1);
        session.play(tie);
        Match begun = brokenOff(session.match());
        session.update(begun);
        session.practise();
        assertThat(session.isWaiting(tie)).isTrue();
        session.play(tie);
        assertThat(session.match()).isSameAs(begun);
    }

    @Test
    void aTieKeepsItsShotsAndItsHintsThroughAnotherMatchAndARestart() {
        PoolSession session = new PoolSession(profile(), PoolOptions.NONE);
        Career career = session.seats().career();
        career.startTournament(against(Rival.KIT.player(), 1), List.of(ANN.player(), Rival.KIT.player()));
        Setup tie = career.bracket().flatMap(Bracket::next).orElseThrow();
        session.play(tie);
        Match begun = brokenOff(session.match()).withHint();
        session.update(begun);
        session.play(against(Rival.MO.player(), 2));
        session.update(brokenOff(session.match()));
        session.save();

        PoolSession restarted = new PoolSession(profile(), PoolOptions.NONE);
        assertThat(restarted.isWaiting(tie)).isTrue();
        restarted.play(tie);
        assertThat(restarted.match().steps()).isEqualTo(begun.steps());
        assertThat(restarted.match().help()).hasSize(1);
    }

    private static Match brokenOff(Match tossed) {
        return tossed.play(Move.Choose.of(Choice.BREAK_FIRST))
                .play(new Move.Shoot(Strike.of(3, Math.PI / 2), Declaration.NONE));
    }

    private Profile profile() {
        UserFolder home = new UserFolder(folder);
        return new Profile(home, new Settings(home, Assertions::fail), Assertions::fail, false);
    }
}
