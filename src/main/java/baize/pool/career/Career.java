package baize.pool.career;

import baize.hall.Trophy;
import baize.pool.match.Match;
import baize.pool.match.Player;
import baize.pool.match.Setup;
import baize.pool.rules.Game;
import baize.store.SaveAttempts;
import baize.store.StoredFile;
import baize.store.UserFolder;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The profiles in the user's folder, and all that they have played. Opening it reads the profiles alone; the results
 * are read when they are first needed. Trouble with the folder is never an exception, only a warning. Safe for any
 * thread, and beside other windows.
 */
public final class Career {
    public static final int MOST_PROFILES = 16;

    /** The id of the profile that there is before any has been saved. */
    public static final String FIRST_PROFILE = "first";

    private final UserFolder home;
    private final StoredFile<Roster> file;
    private final ResultLog log;
    private final SaveAttempts saving;
    private final Supplier<Member> firstProfile;
    private final Consumer<String> warn;

    /** Finished matches that have yet to be looked for in the log, or that the disk would not take. */
    private final Set<Match> due = new CopyOnWriteArraySet<>();

    /** Changes that hold in this window, and that the disk has not taken yet. */
    private final List<UnaryOperator<Roster>> unsaved = new CopyOnWriteArrayList<>();

    private final AtomicInteger revision = new AtomicInteger();
    private volatile @Nullable Roster roster;

    /** {@code firstProfile} stands in until a profile is saved. {@code warn} is given sentences fit to show the player. */
    public Career(UserFolder home, Supplier<Member> firstProfile, Consumer<String> warn) {
        this.home = home;
        this.firstProfile = firstProfile;
        this.warn = warn;
        file = new StoredFile<>(home, "career.json", Roster.FORMAT, warn);
        log = new ResultLog(home, warn);
        saving = new SaveAttempts("career", warn);
        roster = file.read().orElse(null);
    }

    /** Grows whenever a match counts or a profile changes. Asking never waits. */
    public int revision() {
        return revision.get();
    }

    /** Takes in what other windows have done. */
    public synchronized void refresh() {
        file.read().ifPresent(this::withUnsaved);
        log.refresh();
        revision.incrementAndGet();
    }

    /** Never empty. Asking never waits. */
    public List<Member> members() {
        return roster().profiles();
    }

    /** Throws an {@link IllegalArgumentException} if the name is blank or taken, or there is no room. */
    public synchronized Member create(String name) {
        Member member = new Member(UUID.randomUUID().toString(), name.strip(), Map.of());
        change(old -> old.adding(member));
        return member;
    }

    /** Throws an {@link IllegalArgumentException} if the name is blank or taken. */
    public synchronized void rename(Member member, String name) {
        change(old -> old.changing(member.id(), was -> new Member(was.id(), name.strip(), was.drills())));
    }

    /** The last profile stays, and so does one that is in the tournament under way. */
    public synchronized boolean canRemove(Member member) {
        return members().size() > 1
                && bracket().filter(bracket -> bracket.next().isPresent()).stream()
                        .flatMap(bracket -> bracket.tournament().entrants().stream())
                        .noneMatch(entrant -> member.is(entrant.player()));
    }

    /** Does nothing unless {@link #canRemove}. Its matches stay in its opponents' records. */
    public synchronized void remove(Member member) {
        if (canRemove(member)) {
            change(old -> old.profiles().size() > 1 ? old.without(member.id()) : old);
        }
    }

    /** Keeps a score at a drill, if it is the best. */
    public synchronized void scoreDrill(Member member, String drill, int score) {
        change(old -> old.changing(member.id(), was -> {
            Map<String, Integer> drills = new HashMap<>(was.drills());
            drills.merge(drill, score, Math::max);
            return new Member(was.id(), was.name(), drills);
        }));
    }

    public synchronized History history(Member member) {
        countDue();
        return History.of(log.all(), member);
    }

    /** Empty for a guest, a removed profile, and a character that is not the ladder's. */
    public synchronized Optional<Integer> rating(Player player, Game game) {
        return player.computer()
                ? ComputerRatings.of(player, game)
                : memberPlaying(player)
                        .map(member -> History.of(log.all(), member).in(game).rating());
    }

    /** Whether it is a match of some profile's, with a winner to come. */
    public boolean counts(Setup match) {
        return !match.game().isFreePlay()
                && Stream.of(match.first(), match.second())
                        .anyMatch(player -> memberPlaying(player).isPresent());
    }

    /** Whether the match would move a rating, if it were played without help. */
    public boolean isRated(Setup match) {
        return counts(match)
                && Stream.of(match.first(), match.second())
                        .allMatch(player -> player.computer()
                                ? ComputerRatings.of(player, match.game()).isPresent()
                                : memberPlaying(player).isPresent());
    }

    /** Counts a match if it is over and has not counted yet, and tries again whatever could not be saved. */
    public void count(Match match) {
        countLater(match);
        boolean failing = saving.isFailing();
        if (!unsaved.isEmpty()) {
            saveRoster();
        }
        if (failing || due.contains(match)) {
            countDue();
        }
    }

    /** The same when the results are next needed: for the last match of a game that may have been killed as it ended. */
    public void countLater(Match match) {
        if (match.position().matchWinner().isPresent() && !home.readOnly()) {
            due.add(match);
        }
    }

    /** What was counted for this match: its first ending, if it has had several. */
    public synchronized Optional<MatchRecord> result(Setup match) {
        countDue();
        return log.find(MatchRecord.keyOf(match));
    }

    /** The trophies that one player of a counted match has to thank it for. */
    public synchronized List<Trophy> wonBy(MatchRecord match, int player) {
        List<MatchRecord> earlier = log.all().stream()
                .takeWhile(each -> !each.key().equals(match.key()))
                .toList();
        List<Trophy> won = new ArrayList<>();
        memberPlaying(match.side(player).player()).ifPresent(member -> {
            won.addAll(Awards.of(
                    History.of(Stream.concat(earlier.stream(), Stream.of(match)).toList(), member)));
            Awards.of(History.of(earlier, member)).forEach(won::remove);
        });
        return won;
    }

    /** The latest tournament, finished or not. */
    public synchronized Optional<Bracket> bracket() {
        countDue();
        return storedBracket();
    }

    /** Whether it is the tie that the tournament waits for. */
    public boolean isNextTie(Setup match) {
        return bracket()
                .flatMap(Bracket::next)
                .filter(tie -> MatchRecord.isSameMatch(tie, match))
                .isPresent();
    }

    /** Draws a tournament by the seed of {@code rules}, in place of the last. */
    public synchronized void startTournament(Setup rules, List<Player> players) {
        Tournament drawn = Tournament.draw(
                rules, players, player -> rating(player, rules.game()).orElse(Elo.NEWCOMER));
        change(old -> new Roster(old.profiles(), drawn));
    }

    private synchronized void countDue() {
        for (Match match : List.copyOf(due)) {
            if (!isToCount(match.setup())
                    || attempt(() -> log.addOnce(MatchRecord.keyOf(match.setup()), () -> recordOf(match)))) {
                due.remove(match);
            }
        }
    }

    /** A tie counts even if another window has removed its profile, or the tournament could never end. */
    private boolean isToCount(Setup match) {
        return (counts(match)
                        || storedBracket().filter(bracket -> bracket.has(match)).isPresent())
                && log.find(MatchRecord.keyOf(match)).isEmpty();
    }

    private MatchRecord recordOf(Match match) {
        Setup setup = match.setup();
        int winner = match.position().matchWinner().orElseThrow();
        boolean helped = !match.help().isEmpty();
        Integer cup = storedBracket()
                .filter(bracket -> !helped && bracket.givesCup(setup, setup.player(winner)))
                .map(bracket -> bracket.tournament().entrants().size())
                .orElse(null);
        boolean rated = !helped && isRated(setup);
        return new MatchRecord(
                MatchRecord.keyOf(setup),
                LocalDate.now(ZoneId.systemDefault()).toString(),
                setup.game().id(),
                winner,
                match.steps().size(),
                helped,
                cup,
                side(match, 0, rated),
                side(match, 1, rated));
    }

    private MatchRecord.Side side(Match match, int index, boolean rated) {
        Player player = match.setup().player(index);
        return new MatchRecord.Side(
                player,
                match.position().score().of(index),
                rated ? ratingChange(match, index) : null,
                memberPlaying(player).isPresent() ? Performance.of(match, index) : null);
    }

    private MatchRecord.RatingChange ratingChange(Match match, int index) {
        Setup setup = match.setup();
        int before = rating(setup.player(index), setup.game()).orElseThrow();
        int opponent = rating(setup.player(1 - index), setup.game()).orElseThrow();
        boolean won = match.position().matchWinner().orElseThrow() == index;
        int after = memberPlaying(setup.player(index))
                .map(member -> History.of(log.all(), member)
                        .in(setup.game())
                        .rated()
                        .entries()
                        .size())
                .map(played -> Elo.after(before, opponent, won, played, setup))
                .orElse(before);
        return new MatchRecord.RatingChange(before, after);
    }

    private Optional<Bracket> storedBracket() {
        return Optional.ofNullable(roster)
                .map(Roster::tournament)
                .map(tournament -> new Bracket(tournament, log::find));
    }

    /** Asks the stand-in for nothing, since a worker may not touch what it is made from. */
    private Optional<Member> memberPlaying(Player player) {
        Roster saved = roster;
        List<Member> members =
                saved == null ? List.of(new Member(FIRST_PROFILE, FIRST_PROFILE, Map.of())) : saved.profiles();
        return members.stream().filter(member -> member.is(player)).findFirst();
    }

    private Roster roster() {
        return Objects.requireNonNullElseGet(roster, () -> new Roster(List.of(firstProfile.get()), null));
    }

    /** What cannot be saved still holds in this window, and is saved with the next change or {@link #count}. */
    private void change(UnaryOperator<Roster> change) {
        roster = change.apply(roster());
        unsaved.add(change);
        saveRoster();
    }

    private synchronized void saveRoster() {
        if (attempt(() -> file.update(stored -> stored.map(this::withUnsaved).orElseGet(this::roster)))) {
            unsaved.clear();
        }
    }

    /** Adopts the stored roster with this window's changes, but for any that another window has made impossible. */
    private Roster withUnsaved(Roster stored) {
        Roster merged = stored;
        for (UnaryOperator<Roster> change : List.copyOf(unsaved)) {
            try {
                merged = change.apply(merged);
            } catch (IllegalArgumentException e) {
                unsaved.remove(change);
                warn.accept("Another window has changed the profiles: " + e.getMessage() + ".");
            }
        }
        roster = merged;
        return merged;
    }

    private boolean attempt(SaveAttempts.Writing writing) {
        boolean saved = saving.attempt(writing);
        revision.incrementAndGet();
        return saved;
    }
}
