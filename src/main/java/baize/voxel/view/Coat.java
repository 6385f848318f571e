package baize.voxel.view;

/**
 * How a surface looks.
 *
 * @param tint 0xRRGGBB, multiplied with the tile
 * @param glows whether it shines by itself, whatever the light
 */
record Coat(Tile tile, int tint, boolean glows) {
    private static final int WHITE = 0xffffff;

    static Coat of(Tile tile) {
        return new Coat(tile, WHITE, tile == Tile.LANTERN || tile == Tile.WINDOW);
    }

    static Coat paint(int rgb) {
        return new Coat(Tile.PAINT, rgb, false);
    }

    static Coat glow(int rgb) {
        return new Coat(Tile.PAINT, rgb, true);
    }
}
