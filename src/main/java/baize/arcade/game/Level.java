package baize.arcade.game;

import baize.arcade.physics.Vec;
import baize.arcade.scene.Backdrop;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.BodySpec;
import baize.arcade.scene.LevelFile;
import baize.arcade.scene.Scene;
import baize.arcade.scene.SceneFile;
import baize.store.BadInputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A scene with a sling and birds. One that is still being made may have no target, and then cannot be played.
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
    /** In the order of play, the easiest first as measured. Progress is stored under these, so a released one never changes. */
    private static final List<String> IDS = List.of(
            "opening-break",
            "two-in-the-pocket",
            "the-glasshouse",
            "high-table",
            "behind-the-eight",
            "combination",
            "blasting-chalk",
            "the-long-rest",
            "the-moth-queen",
            "safety-play",
            "jump-shot",
            "snookered");

    /** How many levels come with the game. */
    public static final int COUNT = 12;

    public static final int MAX_BIRDS = 10;
    public static final int MAX_BODIES = 500;
    private static final double MIN_PIXELS_PER_METRE = 50;
    private static final double MAX_PIXELS_PER_METRE = 200;

    /** The sling must stand clear of the ground, by the largest bird's radius at the usual scale. */
    public static final double LOWEST_SLING = 0.5;

    /** Metres a second squared. */
    private static final double LEAST_GRAVITY = 0.5;

    static String idOf(int number) {
        return IDS.get(number - 1);
    }

    /** The game's own level with this {@link #id}, wherever it comes in the order. */
    public static Optional<Level> withId(String id) {
        return IDS.contains(id) ? Optional.of(builtIn(IDS.indexOf(id) + 1)) : Optional.empty();
    }

    public static Level builtIn(int number) {
        String resource = "/arcade/levels/" + idOf(number) + ".json";
        return of(number, "Level " + number, Scene.builtIn(resource));
    }

    /** Reads a player's level that can be played, or throws {@link BadInputException}. */
    public static Level read(Path file) {
        Level level = readUnfinished(file);
        require(level.hasTarget(), level.scene, "a level needs a body with \"target\": true");
        return level;
    }

    /** As {@link #read}, but it may have no target. */
    public static Level readUnfinished(Path file) {
        return of(0, String.valueOf(file.getFileName()).replaceFirst("(?i)\\.(json|level)$", ""), Scene.read(file));
    }

    /** A player's level, which may have no target. Throws {@link BadInputException}. */
    public static Level of(Scene scene) {
        return of(0, "Untitled", scene);
    }

    private static Level of(int number, String fallbackName, Scene scene) {
        SceneFile file = scene.file();
        require(file.sling() != null, scene, "a level needs a \"sling\": [x, y]");
        Vec sling = SceneFile.vector("sling", file.sling());
        require(sling.y() >= LOWEST_SLING, scene, "the sling must be at least " + LOWEST_SLING + " m above the ground");
        long targets = file.bodies().stream().filter(BodySpec::target).count();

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
                file.stars() == null || (stars.size() == 2 && stars.get(0) > 0 && stars.get(0) <= stars.get(1)),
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

    /** What progress knows it by. A player's level becomes another when it is changed in a way that matters to play. */
    public String id() {
        return isBuiltIn() ? idOf(number) : scene.packed().fingerprint();
    }

    /** As one file, which has its name inside. */
    public LevelFile packed() {
        LevelFile file = scene.packed();
        return file.with(file.scene().withWords(name, hint)).withoutUnusedPictures();
    }

    public boolean hasTarget() {
        return scene.file().bodies().stream().anyMatch(BodySpec::target);
    }

    public Vec gravity() {
        return SceneFile.vector("gravity", scene.file().gravity());
    }

    /** Whether loose things come to rest on a ground, rather than float or fall away. */
    public boolean isEarthbound() {
        return scene.hasGround() && -gravity().y() > Math.abs(gravity().x()) && !isWeightless();
    }

    boolean isWeightless() {
        return gravity().length() < LEAST_GRAVITY;
    }

    /** What a win with this score earns. */
    public int starsFor(int score) {
        return score >= threeStars ? 3 : score >= twoStars ? 2 : 1;
    }
}
