package baize.arcade.view.editor;

import baize.arcade.scene.BodySpec;
import baize.arcade.scene.LevelFile;
import baize.arcade.scene.Material;
import baize.arcade.scene.SpriteImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One page of the palette. */
enum Shelf {
    WOOD,
    GLASS,
    STONE,
    MOTHS,
    LAND,
    YOURS;

    static final List<Material> BLOCK_MATERIALS = List.of(Material.WOOD, Material.GLASS, Material.STONE);
    private static final List<String> SHAPES =
            List.of("stub", "short", "plank", "beam", "block", "frame", "wheel", "ring", "roof", "arch");

    List<BodySpec> pieces(LevelFile level) {
        return switch (this) {
            case WOOD -> blocks(Material.WOOD);
            case GLASS -> blocks(Material.GLASS);
            case STONE -> blocks(Material.STONE);
            case MOTHS ->
                List.of(
                        builtIn("moth").withTarget(true),
                        builtIn("moth-guard").withTarget(true).withBuild(1.5, 14),
                        builtIn("moth-queen").withTarget(true).withBuild(3, 45),
                        builtIn("keg").withMaterial(Material.KEG));
            case LAND ->
                Stream.of("hill", "mesa", "crag", "ledge")
                        .map(name -> builtIn(name).withStatic(true))
                        .toList();
            case YOURS -> level.pictures().keySet().stream().map(Shelf::own).toList();
        };
    }

    /** Whether it is one of the shapes that come in wood, glass and stone. */
    static boolean isBlock(BodySpec piece) {
        return shapeOf(piece).isPresent();
    }

    /** A block of the same shape in another of {@link #BLOCK_MATERIALS}. Any other piece stays as it is. */
    static BodySpec remade(BodySpec piece, Material material) {
        return shapeOf(piece)
                .map(shape -> piece.withImage(imageOf(material, shape)).withMaterial(material))
                .orElse(piece);
    }

    private static Optional<String> shapeOf(BodySpec piece) {
        return SHAPES.stream()
                .filter(shape -> BLOCK_MATERIALS.stream()
                        .anyMatch(material -> imageOf(material, shape).equals(piece.image())))
                .findFirst();
    }

    private static String imageOf(Material material, String shape) {
        return SpriteImage.BUILT_IN + material.word() + "-" + shape;
    }

    static BodySpec own(String picture) {
        return BodySpec.of("new", picture).withMaterial(Material.WOOD);
    }

    /** Such as "Wood plank", or a picture's file name without its ending. */
    static String nameOf(SpriteImage picture) {
        return picture.isBuiltIn()
                ? capitalised(
                        picture.name().substring(SpriteImage.BUILT_IN.length()).replace('-', ' '))
                : picture.name().replaceFirst("(?<=.)\\.\\w+$", "");
    }

    /** What tells a piece from the others on its page. */
    static String shortNameOf(SpriteImage picture) {
        String name = nameOf(picture);
        return picture.isBuiltIn() ? capitalised(name.substring(name.indexOf(' ') + 1)) : name;
    }

    private static String capitalised(String words) {
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    private static List<BodySpec> blocks(Material material) {
        return SHAPES.stream()
                .map(shape -> BodySpec.of("new", imageOf(material, shape)).withMaterial(material))
                .toList();
    }

    private static BodySpec builtIn(String name) {
        return BodySpec.of("new", SpriteImage.BUILT_IN + name);
    }
}
