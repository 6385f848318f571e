package baize.voxel.view;

/**
 * How a surface looks.
 *
 * @param tint 0xRRGGBB, multiplied with the tile
 * @param radiance 0 for a plain surface, 1 for one that shines by itself, and down to -1 for one that the sun misses
 */
record SurfaceLook(Tile tile, int tint, double radiance) {
    private static final int WHITE = 0xffffff;

    static SurfaceLook of(Tile tile) {
        return new SurfaceLook(tile, WHITE, tile == Tile.LANTERN || tile == Tile.WINDOW ? 1 : 0);
    }

    static SurfaceLook paint(int rgb) {
        return new SurfaceLook(Tile.PAINT, rgb, 0);
    }

    static SurfaceLook glow(int rgb) {
        return new SurfaceLook(Tile.PAINT, rgb, 1);
    }

    /** This coat with a share of the sunlight taken off, for the hall's trim, which has no light map. */
    SurfaceLook shaded(double share) {
        return radiance > 0 ? this : new SurfaceLook(tile, tint, -share);
    }
}
