package baize.arcade.view.paint;

import static baize.ui.Theme.rgb;

import baize.arcade.scene.Backdrop;
import com.jme3.math.ColorRGBA;

/** A time of day's colours. {@code light} falls on bodies, and {@code landLight} on the ground. */
public record SkyColours(
        ColorRGBA zenith, ColorRGBA middle, ColorRGBA horizon, ColorRGBA cloud, ColorRGBA light, ColorRGBA landLight) {
    private SkyColours(int zenith, int middle, int horizon, int cloud, float cloudOpacity, int light, int landLight) {
        this(
                rgb(zenith, 1),
                rgb(middle, 1),
                rgb(horizon, 1),
                rgb(cloud, cloudOpacity),
                rgb(light, 1),
                rgb(landLight, 1));
    }

    public static SkyColours of(Backdrop backdrop) {
        return switch (backdrop) {
            case DAY -> new SkyColours(0x3C8FDB, 0x83C8F0, 0xD3EEF2, 0xFFFFFF, 0.92f, 0xFFFFFF, 0xFFFFFF);
            case DUSK -> new SkyColours(0x43397E, 0xD9738A, 0xFFCF92, 0xFFC9B4, 0.75f, 0xFFF0E4, 0xE8C6B4);
            case NIGHT -> new SkyColours(0x090E2C, 0x1B2A5E, 0x41599A, 0x7F90CC, 0.35f, 0xE4EAFF, 0x8FA4D4);
        };
    }
}
