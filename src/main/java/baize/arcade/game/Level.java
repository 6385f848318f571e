package baize.arcade.game;

import baize.arcade.physics.Vec;
import baize.arcade.scene.Backdrop;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SceneFile;
import baize.store.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/**
 * A scene that can be played.
 *
 * @param number from 1 for the game's own levels, and 0 for a player's
 * @param sling where a bird rests and is launched from
 */
public record Level(
        int number,
        String name,
        String hint,
        Backdrop backdrop,
        Vec sling,
        List<BirdKind> birds,
        int twoStars,
        int threeStars,
        Scene scene) {
    /** In the order of play. Progress is stored under these, so a released one never changes. */
    private static final List<String> IDS = List.of(
            "opening-break",
            "two-in-the-pocket",
            "the-glasshouse",
            "high-table",
            "behind-the-eight",
            "blasting-chalk",
            "the-long-rest",
            "combination",
            "jump-shot",
            "snookered",
            "safety-play",
            "the-moth-queen");

    /** How many levels come with the game. */
    public static final int COUNT = 12;

    private static final int MAX_BIRDS = 10;
    private static final int MAX_BODIES = 500;
    private static final double MIN_PIXELS_PER_METRE = 50;
    private static final double MAX_PIXELS_PER_METRE = 200;

    /** The sling must stand clear of the ground, by the largest bird's radius at the usual scale. */
    private static final double LOWEST_SLING = 0.5;

    /** Empty for a player's level. */
    static String idOf(int number) {
        return number == 0 ? "" : IDS.get(number - 1);
    }

    public static Level builtIn(int number) {
        String resource = String.format(Locale.ROOT, "/arcade/levels/%02d.json", number);
        return of(number, "Level " + number, Scene.builtIn(resource));
    }

    /** Reads a player's level, or throws {@link BadInputException}. */
    public static Level read(Path file) {
        Scene scene = Scene.read(file);
        return of(0, String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", ""), scene);
    }

    private static Level of(int number, String fallbackName, Scene scene) {
        SceneFile file = scene.file();
        require(file.sling() != null, scene, "a level needs a \"sling\": [x, y]");
        Vec sling = SceneFile.vector("sling", file.sling());
        require(sling.y() >= LOWEST_SLING, scene, "the sling must be at least " + LOWEST_SLING + " m above the ground");
        long targets = file.bodies().stream().filter(BodySpec::target).count();
        require(targets > 0, scene, "a level needs a body with \"target\": true");
        require(file.bodies().size() <= MAX_BODIES, scene, "a level holds up to " + MAX_BODIES + " bodies");
        Double scale = file.pixelsPerMetre();
        require(
                scale == null || (scale >= MIN_PIXELS_PER_METRE && scale <= MAX_PIXELS_PER_METRE),
                scene,
                "a level's pixelsPerMetre must be from 50 to 200");
        List<BirdKind> birds = Objects.requireNonNullElse(file.birds(), List.of(BirdKind.values()));
        require(
                !birds.isEmpty() && birds.size() <= MAX_BIRDS,
                scene,
                "birds must list from 1 to " + MAX_BIRDS + " birds");
        int forTargets = (int) targets * Scoring.TARGET;
        int spareBirds = birds.size() - 1;
        List<Integer> stars = Objects.requireNonNullElse(
                file.stars(),
                List.of(
                        forTargets + Scoring.SPARE_BIRD * (spareBirds / 2),
                        forTargets + Scoring.SPARE_BIRD * spareBirds));
        require(
                stars.size() == 2 && stars.get(0) > 0 && stars.get(0) <= stars.get(1),
                scene,
                "stars must be the scores for two stars and for three, rising");
        return new Level(
                number,
                Objects.requireNonNullElse(file.name(), fallbackName),
                Objects.requireNonNullElse(file.hint(), ""),
                Objects.requireNonNullElse(file.backdrop(), Backdrop.DAY),
                sling,
                List.copyOf(birds),
                stars.get(0),
                stars.get(1),
                scene);
    }

    private static void require(boolean holds, Scene scene, String otherwise) {
        if (!holds) {
            throw new BadInputException(scene.source() + ": " + otherwise);
        }
    }

    public boolean isBuiltIn() {
        return number > 0;
    }

    /** What a win with this score earns. */
    public int starsFor(int score) {
        return score >= threeStars ? 3 : score >= twoStars ? 2 : 1;
    }
}
