package baize.voxel.view;

/**
 * How a surface looks.
 *
 * @param tint 0xRRGGBB, multiplied with the tile
 * @param radiance 0 for a plain surface, 1 for one that shines by itself, and down to -1 for one that the sun misses
 */
record Coat(Tile tile, int tint, double radiance) {
    private static final int WHITE = 0xffffff;

    static Coat of(Tile tile) {
        return new Coat(tile, WHITE, tile == Tile.LANTERN || tile == Tile.WINDOW ? 1 : 0);
    }

    static Coat paint(int rgb) {
        return new Coat(Tile.PAINT, rgb, 0);
    }

    static Coat glow(int rgb) {
        return new Coat(Tile.PAINT, rgb, 1);
    }

    /** This coat with a share of the sunlight taken off, for the hall's trim, which has no light map. */
    Coat shaded(double share) {
        return radiance > 0 ? this : new Coat(tile, tint, -share);
    }
}
