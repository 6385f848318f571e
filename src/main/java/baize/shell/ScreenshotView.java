package baize.shell;

/** The pictures that {@code baize screenshot} can take. */
public enum ScreenshotView {
    AIM(Place.POOL),
    OVERHEAD(Place.POOL),
    BALLS(Place.POOL),
    HALL(Place.POOL),
    FLAMES(Place.POOL),
    POCKET(Place.POOL),
    RAIL(Place.POOL),
    SNOOKER(Place.POOL),
    CAROM(Place.POOL),
    BLACKBALL(Place.POOL),
    EDITOR(Place.EDITOR),
    ARCADE(Place.ARCADE),
    OUTSIDE(Place.OUTSIDE),
    DOORWAY(Place.OUTSIDE);

    private final Place place;

    ScreenshotView(Place place) {
        this.place = place;
    }

    public Place place() {
        return place;
    }
}
