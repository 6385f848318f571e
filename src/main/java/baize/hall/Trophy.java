package baize.hall;

/** Something won, which stands in the hall's trophy case. */
public record Trophy(Form form, Metal metal, String title) {
    /** Each has a shelf, from the top down. */
    public enum Form {
        CUP,
        BALL,
        MEDAL,
        STAR
    }

    /** From the least up. */
    public enum Metal {
        BRONZE(0xd08248),
        SILVER(0xdde3ea),
        GOLD(0xffc840);

        private final int rgb;

        Metal(int rgb) {
            this.rgb = rgb;
        }

        /** As 0xRRGGBB. */
        public int rgb() {
            return rgb;
        }
    }
}
