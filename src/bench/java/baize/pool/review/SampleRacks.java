package baize.pool.review;

import static baize.pool.match.Level.BEGINNER;
import static baize.pool.match.Level.CHAMPION;
import static baize.pool.match.Level.CLUB;
import static baize.pool.match.Level.PRO;

import baize.pool.ai.Planner;
import baize.pool.ai.TableReader;
import baize.pool.games.Games;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Physics;
import baize.pool.match.Referee;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Self-played racks of every game, to fit the review's odds on or to measure them. Arguments: a folder, the first
 * round, and the number of rounds. A round gives each pairing a turn at every game that is due, from seeds of its own.
 */
public final class SampleRacks {

    private static final List<List<Level>> PAIRINGS = List.of(
            List.of(BEGINNER, BEGINNER),
            List.of(CLUB, CLUB),
            List.of(PRO, PRO),
            List.of(CHAMPION, CHAMPION),
            List.of(CLUB, BEGINNER),
            List.of(CLUB, PRO),
            List.of(CHAMPION, PRO),
            List.of(BEGINNER, PRO),
            List.of(CLUB, CHAMPION));

    /** A game on its equipment, which a pairing plays in one round of {@code every}. */
    private record Event(Setup setup, int every) {}

    private static final List<Event> EVENTS = List.of(
            pool("eight-ball", Physics.CLASSIC, Table.CLASSIC, 1),
            pool("eight-ball", Physics.SPIN, Table.TOURNAMENT, 1),
            pool("eight-ball", Physics.REAL, Table.TOURNAMENT, 1),
            pool("nine-ball", Physics.CLASSIC, Table.CLASSIC, 4),
            pool("nine-ball", Physics.SPIN, Table.TOURNAMENT, 2),
            pool("nine-ball", Physics.REAL, Table.TOURNAMENT, 4),
            pool("ten-ball", Physics.REAL, Table.TOURNAMENT, 5),
            own("blackball", 1, 5),
            new Event(
                    Setup.of(Games.named("straight"))
                            .physics(Physics.SPIN)
                            .table(Table.TOURNAMENT)
                            .target(25)
                            .build(),
                    10),
            own("six-red", 1, 10),
            own("snooker", 1, 20),
            own("three-cushion", 5, 10),
            own("one-cushion", 10, 10),
            own("straight-rail", 15, 10));

    private static final Map<List<Object>, TableReader> READERS = new HashMap<>();

    private SampleRacks() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        int first = Integer.parseInt(args[1]);
        Map<Event, Planner> planners = new HashMap<>();
        for (int round = first; round < first + Integer.parseInt(args[2]); round++) {
            for (int pairing = 0; pairing < PAIRINGS.size(); pairing++) {
                for (int index = 0; index < EVENTS.size(); index++) {
                    Event event = EVENTS.get(index);
                    if ((round + pairing + index) % event.every == 0) {
                        Planner planner = planners.computeIfAbsent(event, key -> new Planner(new Referee(key.setup)));
                        List<Level> levels = PAIRINGS.get(pairing);
                        Setup setup = Racks.between(
                                event.setup.toBuilder(),
                                levels.get(0),
                                levels.get(1),
                                Seeds.mix(round, pairing, index));
                        MatchFile.write(
                                folder.resolve(String.format(Locale.ROOT, "%04d-%d-%02d.json", round, pairing, index)),
                                Racks.play(setup, planner, Level.HUMAN, Integer.MAX_VALUE));
                    }
                }
            }
            System.out.println("round " + round);
        }
    }

    /** The matches in a folder, by name. */
    static List<Match> read(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .map(MatchFile::read)
                    .toList();
        }
    }

    /** One for each game and its equipment, since it takes longer to make than a rack takes to read. */
    static TableReader reader(Match match) {
        Setup setup = match.setup();
        return READERS.computeIfAbsent(
                List.of(setup.game(), setup.physics(), setup.table(), setup.target()),
                key -> new TableReader(match.referee()));
    }

    private static Event pool(String game, Physics physics, Table table, int every) {
        return new Event(
                Setup.of(Games.named(game)).physics(physics).table(table).build(), every);
    }

    private static Event own(String game, int target, int every) {
        return new Event(Setup.of(Games.named(game)).target(target).build(), every);
    }
}
