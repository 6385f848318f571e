package baize.ui;

import com.jme3.math.Vector2f;
import com.jme3.math.Vector3f;

/** Where in the window a panel stays. */
public enum Anchor {
    TOP_LEFT(0, 1),
    TOP(0.5f, 1),
    TOP_RIGHT(1, 1),
    LEFT(0, 0.5f),
    CENTRE(0.5f, 0.5f),
    RIGHT(1, 0.5f),
    BOTTOM_LEFT(0, 0),
    BOTTOM(0.5f, 0),
    BOTTOM_RIGHT(1, 0);

    private final float across;
    private final float up;

    Anchor(float across, float up) {
        this.across = across;
        this.up = up;
    }

    /** The top left corner of a panel of this size. */
    Vector2f corner(Vector3f size, float screenWidth, float screenHeight) {
        return new Vector2f(
                Theme.MARGIN + across * (screenWidth - 2 * Theme.MARGIN - size.x),
                Theme.MARGIN + size.y + up * (screenHeight - 2 * Theme.MARGIN - size.y));
    }
}
