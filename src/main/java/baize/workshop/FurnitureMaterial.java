package baize.workshop;

import baize.hall.BundledTexture;
import baize.hall.Finish;
import baize.hall.Rgb;
import java.util.Locale;

/**
 * What the furniture is made of. There are few, because all parts with one finish are drawn at once; variety comes
 * from vertex colours. A name is the name of a part in saved halls, so none may change.
 */
enum FurnitureMaterial {
    WOOD,
    BRASS,
    LEATHER,
    VELVET,
    LACQUER,
    /** White, to be coloured at the vertices. */
    PAINT,
    PRINT,
    SCREEN,
    WALLPAPER,
    PLASTER,
    SHADE,
    /** Its part is a shade too, so that a finish for the one lamp suits the other. */
    RED_SHADE,
    GLOW,
    VIEW;

    String partName() {
        return (this == RED_SHADE ? SHADE : this).name().toLowerCase(Locale.ROOT);
    }

    Finish finish() {
        return switch (this) {
            case WOOD -> Finish.of(0xffdcc0, 0x403830, 40).textured(BundledTexture.WALNUT);
            case BRASS -> Finish.of(0xe0b054, 0xffdf9c, 24);
            case LEATHER -> Finish.of(0xa84a2c, 0x80685c, 22).textured(BundledTexture.LEATHER);
            case VELVET -> Finish.of(0xb82c34, 0, 4).textured(BundledTexture.FABRIC);
            case LACQUER -> Finish.of(0x38302c, 0x707070, 40);
            case PAINT -> Finish.of(0xffffff, 0x606060, 50);
            case PRINT ->
                Finish.of(0xe8e8e8, 0, 4).withEmissive(new Rgb(0x302c26)).textured(BundledTexture.PICTURES);
            case SCREEN -> Finish.of(0, 0, 4).withEmissive(new Rgb(0xe8e8e8)).textured(BundledTexture.PICTURES);
            case WALLPAPER -> Finish.of(0x5f8270, 0, 4).textured(BundledTexture.WALLPAPER);
            case PLASTER -> Finish.of(0xdcccb0, 0, 4).textured(BundledTexture.PLASTER);
            case SHADE -> Finish.of(0x1c8050, 0x909090, 60).withEmissive(new Rgb(0x0c5c30));
            case RED_SHADE -> Finish.of(0x9c2020, 0x909090, 60).withEmissive(new Rgb(0x701410));
            case GLOW -> Finish.of(0x605848, 0, 4).withEmissive(new Rgb(0xfff8e8));
            case VIEW -> Finish.of(0, 0, 4).withEmissive(Rgb.WHITE).textured(BundledTexture.NIGHT);
        };
    }
}
