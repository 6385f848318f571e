package baize.arcade.view;

import baize.arcade.game.Actor;
import baize.arcade.game.RoundEvent;
import baize.arcade.scene.BirdKind;
import baize.arcade.scene.Material;
import baize.sound.Clip;
import baize.sound.SoundPlayer;
import baize.sound.Synth;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The arcade's sounds, all synthesized. */
final class ArcadeSounds {
    /** Newton seconds for a knock at full loudness. */
    private static final double HARDEST_KNOCK = 25;

    /** Every sound of the game. */
    enum Sound {
        CLICK,
        STRETCH,
        TWANG,
        ROBIN,
        WREN,
        OWL,
        WHOOSH,
        THUD,
        WOOD_KNOCK,
        GLASS_KNOCK,
        STONE_KNOCK,
        WOOD_BREAK,
        GLASS_BREAK,
        STONE_BREAK,
        POP,
        BOOM,
        STAR,
        WON,
        LOST
    }

    private final SoundPlayer player;
    private final Map<Sound, Clip> clips = new EnumMap<>(Sound.class);
    private final Set<Sound> playedThisFrame = EnumSet.noneOf(Sound.class);
    private final Random random = new Random();

    ArcadeSounds(SoundPlayer player) {
        this.player = player;
    }

    static Clip synthesize(Sound sound) {
        Synth synth = switch (sound) {
            case CLICK -> new Synth(0.08).ring(0, 1250, 0.012, 0.4).ring(0, 620, 0.018, 0.3);
            case STRETCH -> creak(new Synth(0.3));
            case TWANG ->
                new Synth(0.5)
                        .glide(0, 260, 110, 0.08, 0.55)
                        .glide(0, 530, 220, 0.05, 0.25)
                        .noise(0.02, 1500, 0.09, 0.08);
            case ROBIN -> chirps(new Synth(0.4), 3, 0.075, 2100, 3300);
            case WREN -> chirps(new Synth(0.4), 6, 0.042, 4300, 3100);
            case OWL -> new Synth(0.7).glide(0, 420, 330, 0.06, 0.45).glide(0.17, 400, 290, 0.13, 0.5);
            case WHOOSH ->
                new Synth(0.5)
                        .noise(0, 2400, 0.05, 0.15)
                        .noise(0.04, 1100, 0.1, 0.17)
                        .glide(0, 500, 1500, 0.1, 0.12);
            case THUD -> new Synth(0.25).glide(0, 190, 80, 0.04, 0.7).noise(0, 450, 0.02, 0.15);
            case WOOD_KNOCK ->
                new Synth(0.25)
                        .ring(0, 310, 0.035, 0.45)
                        .ring(0, 690, 0.022, 0.3)
                        .noise(0, 1700, 0.008, 0.15);
            case GLASS_KNOCK ->
                new Synth(0.4).ring(0, 2350, 0.07, 0.3).ring(0, 3900, 0.05, 0.2).ring(0, 6100, 0.03, 0.12);
            case STONE_KNOCK ->
                new Synth(0.25)
                        .ring(0, 150, 0.03, 0.45)
                        .noise(0, 800, 0.016, 0.22)
                        .noise(0, 3000, 0.006, 0.1);
            case WOOD_BREAK -> scatter(new Synth(0.6).noise(0, 2200, 0.035, 0.2), 260, 1100, 0.022);
            case GLASS_BREAK -> scatter(new Synth(0.8).noise(0, 6000, 0.06, 0.14), 2400, 7200, 0.06);
            case STONE_BREAK ->
                scatter(new Synth(0.7).noise(0, 320, 0.12, 0.2).noise(0, 1400, 0.05, 0.1), 120, 520, 0.016);
            case POP ->
                new Synth(0.5)
                        .glide(0, 240, 900, 0.035, 0.55)
                        .glide(0.07, 1500, 600, 0.08, 0.22)
                        .noise(0, 3000, 0.05, 0.06);
            case BOOM ->
                new Synth(1.3)
                        .glide(0, 130, 38, 0.2, 0.5)
                        .noise(0, 180, 0.22, 0.17)
                        .noise(0, 1200, 0.07, 0.1);
            case STAR -> tune(new Synth(0.8), 0, 1047);
            case WON -> tune(new Synth(1.5), 0.11, 392, 523, 659, 784, 1047);
            case LOST -> tune(new Synth(1.6), 0.24, 392, 370, 349, 262);
        };
        return synth.toClip();
    }

    private static Synth creak(Synth synth) {
        for (int i = 0; i < 12; i++) {
            synth.ring(0.02 * i, 330 + 22 * i, 0.007, 0.22);
        }
        return synth;
    }

    private static Synth chirps(Synth synth, int count, double interval, double fromHertz, double toHertz) {
        for (int i = 0; i < count; i++) {
            synth.glide(i * interval, fromHertz * (1 + 0.04 * i), toHertz, interval / 3, 0.3);
        }
        return synth;
    }

    /** Fragments that land one after another, each with its own note. */
    private static Synth scatter(Synth synth, double lowHertz, double highHertz, double decay) {
        Random random = new Random(2);
        for (int i = 0; i < 12; i++) {
            synth.ring(
                    0.028 * i * random.nextDouble(0.6, 1.2),
                    random.nextDouble(lowHertz, highHertz),
                    decay,
                    0.26 / (1 + 0.25 * i));
        }
        return synth;
    }

    /** Notes as a marimba would play them. */
    private static Synth tune(Synth synth, double interval, double... hertz) {
        for (int i = 0; i < hertz.length; i++) {
            synth.ring(i * interval, hertz[i], 0.2, 0.3).ring(i * interval, 4 * hertz[i], 0.04, 0.08);
        }
        return synth;
    }

    /** Also makes one clip that is still missing, so that the first crash finds them all ready. */
    void endFrame() {
        playedThisFrame.clear();
        Arrays.stream(Sound.values())
                .filter(sound -> !clips.containsKey(sound))
                .findFirst()
                .ifPresent(sound -> clips.put(sound, synthesize(sound)));
    }

    void play(Sound sound, double pitch) {
        play(sound, 0, 0.45, pitch);
    }

    /** A sound plays once a frame at most, or a falling tower would drown everything. */
    private void play(Sound sound, double pan, double loudness, double pitch) {
        if (playedThisFrame.add(sound)) {
            player.playPanned(clips.computeIfAbsent(sound, ArcadeSounds::synthesize), pan, loudness, pitch);
        }
    }

    /** {@code pan} runs from -1 at the left to 1, and sounds are deeper in slow motion. */
    void onEvent(RoundEvent happening, double pan, boolean slow) {
        Actor actor = happening.actor();
        Material material = actor.material();
        Sound sound = switch (happening.kind()) {
            case LAUNCHED -> Sound.TWANG;
            case USED_ABILITY -> Sound.WHOOSH;
            case BURST -> Sound.BOOM;
            case RETIRED -> Sound.THUD;
            case KNOCKED -> material == null ? Sound.THUD : knock(material);
            case BROKE -> material == null || actor.isTarget() ? Sound.POP : crash(material);
        };
        double loudness =
                happening.kind() == RoundEvent.Kind.KNOCKED ? Math.sqrt(happening.amount() / HARDEST_KNOCK) : 0.9;
        double pitch = random.nextDouble(0.92, 1.08) * (slow ? 0.7 : 1);
        play(sound, pan, Math.min(1, loudness), pitch);
        if (sound == Sound.TWANG || sound == Sound.WHOOSH) {
            play(
                    actor.bird() == BirdKind.ROBIN
                            ? Sound.ROBIN
                            : actor.bird() == BirdKind.WREN ? Sound.WREN : Sound.OWL,
                    pan,
                    0.7,
                    pitch);
        }
    }

    private static Sound knock(Material material) {
        return switch (material) {
            case WOOD, KEG -> Sound.WOOD_KNOCK;
            case GLASS -> Sound.GLASS_KNOCK;
            case STONE -> Sound.STONE_KNOCK;
        };
    }

    private static Sound crash(Material material) {
        return switch (material) {
            case WOOD, KEG -> Sound.WOOD_BREAK;
            case GLASS -> Sound.GLASS_BREAK;
            case STONE -> Sound.STONE_BREAK;
        };
    }
}
