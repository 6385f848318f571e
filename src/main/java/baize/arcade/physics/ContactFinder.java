package baize.arcade.physics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the contacts that a step will need before any body moves. Pieces that are still apart get a speculative contact,
 * which lets them close the gap and no more. It is taken where their paths really meet, so a near miss stays a miss.
 */
final class ContactFinder implements PieceSweep.Visitor {
    /** Pixels round every body in which contacts are kept ready. */
    static final double MARGIN = 2;

    /** Pixels of overlap that count as passing by. */
    static final double GRAZE = 0.1;

    /** Pixels of overlap beyond which pieces with no contact on their borders are buried in each other. */
    private static final double BURIED = 1;

    /** Pixels by which a contact's plane may misjudge the gap at the end of the step. */
    private static final double PLANE_ERROR = 0.01;

    /** For one pair. Only speckled pictures buried in each other need more, and would take seconds a step. */
    private static final int MAX_CONTACTS = 200;

    /** Later moments to try when pieces first meet at a cut or corner to corner. */
    private static final int RETRIES = 3;

    private final PieceSweep sweep = new PieceSweep();
    private final Manifold manifold = new Manifold();
    private double margin;
    private boolean overlapHandled;
    private @Nullable ConvexPiece buriedA;
    private @Nullable ConvexPiece buriedB;

    void update(BodyPair pair) {
        List<Contact> contacts = pair.contacts;
        for (int i = 0; i < contacts.size(); i++) {
            contacts.get(i).current = false;
        }
        margin = marginFor(pair.a, pair.b);
        overlapHandled = false;
        buriedA = null;
        buriedB = null;
        sweep.visitNearPieces(pair, margin, this);
        if (!overlapHandled && buriedA != null && buriedB != null) {
            pushOutOfDeepOverlap(pair, buriedA, buriedB);
        }
        for (int i = contacts.size() - 1; i >= 0; i--) {
            if (!contacts.get(i).current) {
                handOverImpulses(contacts.remove(i), contacts);
            } else if (isAbsorbed(contacts, i)) {
                contacts.remove(i);
            }
        }
    }

    /** A body that slides from one piece to the next keeps its support. */
    private static void handOverImpulses(Contact ended, List<Contact> contacts) {
        for (Contact heir : contacts) {
            if (heir.current && !heir.isLoaded() && heir.startingGap() < GRAZE && heir.isParallelTo(ended)) {
                heir.takeOverImpulses(ended);
                return;
            }
        }
    }

    private static boolean isAbsorbed(List<Contact> contacts, int index) {
        for (int i = 0; i < index; i++) {
            if (contacts.get(i).current && contacts.get(i).absorb(contacts.get(index))) {
                return true;
            }
        }
        return false;
    }

    /** Allows for acceleration, and for one of two bodies that travel together being stopped. */
    private static double marginFor(SolverBody a, SolverBody b) {
        double margin = MARGIN + Math.max(travelFromAcceleration(a), travelFromAcceleration(b));
        if (a.isDynamic() && b.isDynamic()) {
            double speed = Math.max(Math.abs(a.dx) + Math.abs(a.dy), Math.abs(b.dx) + Math.abs(b.dy));
            margin += Math.min(speed, b.shape.reach);
        }
        return margin;
    }

    /** At least as far as acceleration alone moves a body in a step. */
    static double travelFromAcceleration(SolverBody body) {
        return (Math.abs(body.ax) + Math.abs(body.ay)) * (World.STEP * World.STEP);
    }

    @Override
    public void visit(BodyPair pair, ConvexPiece a, ConvexPiece b) {
        List<Contact> contacts = pair.contacts;
        int known = contacts.size();
        if (known >= MAX_CONTACTS && pair.contact(a, b) == null) {
            return;
        }
        examine(pair, a, b);
        if (contacts.size() > known && (!contacts.get(known).current || isAbsorbed(contacts, known))) {
            contacts.remove(known);
        }
    }

    private void examine(BodyPair pair, ConvexPiece a, ConvexPiece b) {
        double gap = sweep.measure(pair, a, b, 0);
        Contact near = gap < margin ? take(pair, a, b, 0) : null;
        if (near != null && near.isLoaded()) {
            overlapHandled |= gap < 0;
            return;
        }
        if (gap < -BURIED) {
            if (near == null) {
                buriedA = a;
                buriedB = b;
            }
            overlapHandled |= near != null;
            return;
        }
        double time = sweep.timeOfGap(pair, a, b, Math.min(gap, 0) - GRAZE);
        if (time == PieceSweep.NEVER) {
            if (near != null && isInTheWay(near, pair, gap)) {
                near.current = false;
            }
            return;
        }
        Contact hit = take(pair, a, b, time);
        for (int i = 1; i <= RETRIES && hit == null && near == null; i++) {
            double later = time + (1 - time) * i * i / (RETRIES * RETRIES);
            if (sweep.measure(pair, a, b, later) < 0) {
                hit = take(pair, a, b, later);
            }
        }
        if (hit != null && hit.startingGap() < Math.min(gap, 0) - BURIED) {
            // It is a face on the far side, which the pieces have not come through.
            hit.current = false;
        }
    }

    /** Whether a contact's plane would stop a movement that the curved pieces themselves allow. */
    private boolean isInTheWay(Contact contact, BodyPair pair, double gap) {
        double planeGap = contact.smallestGap();
        return planeGap < Math.min(gap - PLANE_ERROR, PLANE_ERROR)
                && sweep.measure(pair, contact.pieceA, contact.pieceB, 1) > planeGap + PLANE_ERROR;
    }

    private @Nullable Contact take(BodyPair pair, ConvexPiece a, ConvexPiece b, double time) {
        return sweep.describe(a, b, manifold) ? keep(pair, a, b, time) : null;
    }

    private Contact keep(BodyPair pair, ConvexPiece a, ConvexPiece b, double time) {
        Contact contact = pair.contact(a, b);
        if (contact == null) {
            contact = new Contact(pair.a, pair.b, a, b);
            pair.contacts.add(contact);
        }
        contact.set(manifold, sweep.poseA, sweep.poseB, time);
        return contact;
    }

    /** Sends the smaller body, which is deep inside the larger, towards the nearest part of the larger's border. */
    private void pushOutOfDeepOverlap(BodyPair pair, ConvexPiece a, ConvexPiece b) {
        Pose pose = pair.a.pose;
        double worldX = pair.b.pose.worldX(b.centreX, b.centreY);
        double worldY = pair.b.pose.worldY(b.centreX, b.centreY);
        Vec centre = new Vec(pose.localX(worldX, worldY), pose.localY(worldX, worldY));
        double nearest = Double.POSITIVE_INFINITY;
        for (ConvexPiece piece : pair.a.shape.pieces) {
            for (int i = 0; i < piece.count; i++) {
                double distance = piece.exposed[i] ? distanceToFace(centre, piece, i) : Double.POSITIVE_INFINITY;
                if (distance < nearest) {
                    nearest = distance;
                    manifold.begin(
                            pose.cos * piece.normalX[i] - pose.sin * piece.normalY[i],
                            pose.sin * piece.normalX[i] + pose.cos * piece.normalY[i]);
                }
            }
        }
        if (nearest < Double.POSITIVE_INFINITY) {
            manifold.add(worldX, worldY, sweep.measure(pair, a, b, 0));
            keep(pair, a, b, 0);
        }
    }

    private static double distanceToFace(Vec point, ConvexPiece piece, int face) {
        Vec start = new Vec(piece.x[face], piece.y[face]);
        Vec end = new Vec(piece.x[piece.next(face)], piece.y[piece.next(face)]);
        return Polygons.distanceToSegment(point, start, end);
    }
}
