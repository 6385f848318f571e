package baize.pool.career;

import baize.pool.ai.Planner;
import baize.pool.games.Games;
import baize.pool.match.Difficulty;
import baize.pool.match.Level;
import baize.pool.match.Match;
import baize.pool.match.MatchFile;
import baize.pool.match.Physics;
import baize.pool.match.Player;
import baize.pool.match.Seeds;
import baize.pool.match.Setup;
import baize.pool.rules.Table;
import baize.store.Json;
import baize.store.UserFolder;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * {@code fill HOME N} gives a user's folder a career of N matches. {@code time HOME} then prints what that costs a fresh
 * JVM: at the start, when the statistics first open, and when another match ends.
 */
public final class CareerBenchmark {
    /** So many racks are really played, and count again and again under new seeds. */
    private static final int RACKS = 12;

    private static final int BUDGET = 150;

    private CareerBenchmark() {}

    public static void main(String[] args) throws IOException {
        UserFolder home = new UserFolder(Path.of(args[1]));
        if (args[0].equals("fill")) {
            fill(home, Integer.parseInt(args[2]));
        } else {
            time(home);
        }
    }

    private static void fill(UserFolder home, int count) throws IOException {
        Career career = open(home);
        Member member = career.members().get(0);
        career.rename(member, member.name());
        Path scratch = home.resolve("match.json");
        List<Match> racks =
                IntStream.range(0, RACKS).mapToObj(seed -> rack(member, seed)).toList();
        Random random = Seeds.random(count);
        for (int seed = 0; seed < count; seed++) {
            MatchFile.write(scratch, racks.get(random.nextInt(RACKS)));
            Files.writeString(scratch, Files.readString(scratch).replaceFirst("\"seed\" : \\d+", "\"seed\" : " + seed));
            career.count(MatchFile.read(scratch));
        }
        Files.deleteIfExists(scratch);
    }

    private static void time(UserFolder home) {
        // The game has its JSON mapper by now, and the rules, whether or not there is a career.
        Json.line(Setup.of(Games.STANDARD).build());
        Career career = timed("start", () -> open(home));
        Member member = career.members().get(0);
        timed("statistics", () -> {
            History history = career.history(member).in(Games.STANDARD);
            return List.of(history.pots(), history.ratings(), history.trend(Performance::position), Awards.of(history));
        });
        Match next = rack(member, System.nanoTime());
        timed("counting a match", () -> {
            career.count(next);
            return career;
        });
        System.out.println(career.history(member).entries().size() + " matches");
    }

    private static Career open(UserFolder home) {
        return new Career(home, () -> new Member(Career.FIRST_PROFILE, "Player 1", Map.of()), System.err::println);
    }

    private static Match rack(Member member, long seed) {
        Player rival = Rival.values()[Math.floorMod(seed, Rival.values().length / 2)].player();
        Match match = Match.start(Setup.of(Games.STANDARD)
                .physics(Physics.SPIN)
                .table(Table.TOURNAMENT)
                .players(member.player(), rival)
                .difficulty(Difficulty.HARD)
                .strokeError(true)
                .seed(seed)
                .build());
        Planner planner = new Planner(match.referee());
        while (match.position().matchWinner().isEmpty()) {
            match = match.play(
                    planner.plan(match.position(), Level.CLUB, BUDGET).moves());
        }
        return match;
    }

    private static <T> T timed(String what, Supplier<T> work) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long cpu = threads.getCurrentThreadCpuTime();
        long began = System.nanoTime();
        T result = work.get();
        System.out.printf(
                "%s: %d ms, %d ms of them on this thread's CPU%n",
                what, (System.nanoTime() - began) / 1_000_000, (threads.getCurrentThreadCpuTime() - cpu) / 1_000_000);
        return result;
    }
}
