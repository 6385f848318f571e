package baize.arcade.physics;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Two bodies whose bounds overlap, and the contacts between their pieces. {@code a} is the larger. */
final class BodyPair {
    /** Pixels. Bodies that have met stay in touch until they are this far apart, so that a rattle is one collision. */
    private static final double PARTING_GAP = 1;

    /** Pixels. Bodies this close are in one group even if neither pushes the other. */
    private static final double GROUPING_GAP = 0.1;

    final SolverBody a;
    final SolverBody b;
    final List<Contact> contacts = new ArrayList<>(1);

    /** Whether the broad phase's latest search found the pair. */
    boolean found;

    private boolean touching;
    private boolean grouped;

    BodyPair(SolverBody a, SolverBody b) {
        this.a = a;
        this.b = b;
    }

    boolean isAwake() {
        return a.awake || b.awake;
    }

    boolean joinsGroups() {
        return grouped && a.isDynamic() && b.isDynamic();
    }

    @Nullable
    Contact contact(ConvexPiece ofA, ConvexPiece ofB) {
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            if (contact.pieceA == ofA && contact.pieceB == ofB) {
                return contact;
            }
        }
        return null;
    }

    /** Notes how the step ended. Returns the collision, if the bodies pushed each other and a report is wanted. */
    @Nullable
    Collision endStep(boolean report, double pixelsPerMetre) {
        Contact strongest = null;
        double impulse = 0;
        double gap = Double.POSITIVE_INFINITY;
        for (int i = 0; i < contacts.size(); i++) {
            Contact contact = contacts.get(i);
            gap = Math.min(gap, contact.smallestGap());
            impulse += contact.stepImpulse;
            if (contact.pressed && (strongest == null || contact.stepImpulse > strongest.stepImpulse)) {
                strongest = contact;
            }
        }
        boolean began = !touching;
        touching = (touching || strongest != null) && gap < PARTING_GAP;
        grouped = touching || gap < GROUPING_GAP;
        if (strongest == null || !report) {
            return null;
        }
        Vec point = new Vec(strongest.pointX / pixelsPerMetre, strongest.pointY / pixelsPerMetre);
        Vec normal = new Vec(strongest.nx, strongest.ny);
        return a.index < b.index
                ? new Collision(a.body, b.body, point, normal, impulse / pixelsPerMetre, began)
                : new Collision(b.body, a.body, point, normal.times(-1), impulse / pixelsPerMetre, began);
    }
}
