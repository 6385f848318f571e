package baize.arcade.physics;

/**
 * The constraint between two pieces: one or two points that may not close along the normal, and friction across it.
 * Gaps are linear in the bodies' movement since the start of the step, so a substep needs no geometry.
 */
final class Contact {
    /** Pixels of overlap that are left alone, so that bodies placed side by side do not push. */
    private static final double SLOP = 0.005;

    /**
     * A soft constraint is a stiff, heavily damped spring. These two follow from one that rings at a quarter of the
     * substep rate with a damping ratio of 10 (E. Catto, "Solver2D", 2024): the part of an overlap that a substep
     * removes, and the part of the rigid impulse that it applies.
     */
    private static final double RECOVERY = 0.073;

    private static final double FIRMNESS = 0.971;

    /** Keeps the two-point system solvable when the points coincide. */
    private static final double REGULARISATION = 1 + 1e-7;

    /** Contacts share a plane within this cosine and these pixels, and are flush within a far smaller gap. */
    private static final double PARALLEL = 0.99999;

    private static final double COPLANAR = 0.5;
    private static final double FLUSH = 0.02;

    final SolverBody a;
    final SolverBody b;
    final ConvexPiece pieceA;
    final ConvexPiece pieceB;
    double nx;
    double ny;
    private boolean twoPoints;

    // For each point: the gap at the start of the step, and the normal's lever arms about the two centres of mass.
    private double gap1;
    private double armA1;
    private double armB1;
    private double gap2;
    private double armA2;
    private double armB2;

    // Both points lie on one line across the normal, so one friction row serves them.
    private double slideArmA;
    private double slideArmB;
    private double slideMass;
    private double friction;

    // The points' inverse mass matrix, and reciprocals that save dividing in the solver.
    private double k11;
    private double k12;
    private double k22;
    private double mass1;
    private double mass2;
    private double inverseDeterminant;

    /** The impulses of the latest substep, which are the first guess for the next. */
    private double normalImpulse1;

    private double normalImpulse2;
    private double frictionImpulse;
    private int substeps = 1;

    /** The normal impulse over the whole step. */
    double stepImpulse;

    /** Whether it pushed in this step, if only to undo an overlap. */
    boolean pressed;

    /** Whether the finder has confirmed it for this step. */
    boolean current;

    double pointX;
    double pointY;

    Contact(SolverBody a, SolverBody b, ConvexPiece pieceA, ConvexPiece pieceB) {
        this.a = a;
        this.b = b;
        this.pieceA = pieceA;
        this.pieceB = pieceB;
    }

    /** Takes the geometry found with the bodies at the given poses, {@code time} of the way through their movement. */
    void set(Manifold manifold, Pose poseA, Pose poseB, double time) {
        carryImpulsesOver(manifold);
        current = true;
        nx = manifold.nx;
        ny = manifold.ny;
        twoPoints = manifold.count == 2;
        int last = manifold.count - 1;
        armA1 = (manifold.x[0] - poseA.x) * ny - (manifold.y[0] - poseA.y) * nx;
        armB1 = (manifold.x[0] - poseB.x) * ny - (manifold.y[0] - poseB.y) * nx;
        armA2 = (manifold.x[last] - poseA.x) * ny - (manifold.y[last] - poseA.y) * nx;
        armB2 = (manifold.x[last] - poseB.x) * ny - (manifold.y[last] - poseB.y) * nx;
        double shift = (b.dx - a.dx) * nx + (b.dy - a.dy) * ny;
        gap1 = manifold.gap[0] + SLOP - time * (shift + b.turn * armB1 - a.turn * armA1);
        gap2 = manifold.gap[last] + SLOP - time * (shift + b.turn * armB2 - a.turn * armA2);
        int deepest = manifold.deepest();
        pointX = manifold.x[deepest];
        pointY = manifold.y[deepest];
        slideArmA = (pointX - poseA.x) * nx + (pointY - poseA.y) * ny;
        slideArmB = (pointX - poseB.x) * nx + (pointY - poseB.y) * ny + Math.max(manifold.gap[deepest], 0);
    }

    private void carryImpulsesOver(Manifold manifold) {
        if (manifold.nx * nx + manifold.ny * ny < 0.9) {
            normalImpulse1 = 0;
            normalImpulse2 = 0;
            frictionImpulse = 0;
        } else if (twoPoints != (manifold.count == 2)) {
            double total = normalImpulse1 + normalImpulse2;
            normalImpulse2 = manifold.deepest() == 1 ? total : 0;
            normalImpulse1 = total - normalImpulse2;
        }
    }

    /**
     * Takes over a contact of the same pair that lies in the same plane, keeping the two outermost points. A flat side
     * made of several pieces is then solved as one; left apart, their contacts fight over the load and never settle.
     */
    boolean absorb(Contact other) {
        if (!twoPoints
                || !other.twoPoints
                || !isParallelTo(other)
                || Math.abs(slideArmA - other.slideArmA) > COPLANAR) {
            return false;
        }
        // Along the tangent the lever arm falls, so the first point has the larger.
        Contact first = other.armA1 > armA1 ? other : this;
        Contact second = other.armA2 < armA2 ? other : this;
        if (!isAbove(first, second) || !other.isAbove(first, second)) {
            return false;
        }
        gap1 = first.gap1;
        armA1 = first.armA1;
        armB1 = first.armB1;
        gap2 = second.gap2;
        armA2 = second.armA2;
        armB2 = second.armB2;
        takeOverImpulses(other);
        return true;
    }

    /** Whether neither point would be the first to touch, were the contact to span from one's first to another's second. */
    private boolean isAbove(Contact first, Contact second) {
        double slope = (second.gap2 - first.gap1) / Math.max(first.armA1 - second.armA2, 1e-9);
        return gap1 > first.gap1 + slope * (first.armA1 - armA1) - FLUSH
                && gap2 > first.gap1 + slope * (first.armA1 - armA2) - FLUSH;
    }

    boolean isParallelTo(Contact other) {
        return nx * other.nx + ny * other.ny > PARALLEL;
    }

    /** Takes on the load of a contact that is ending. */
    void takeOverImpulses(Contact other) {
        if (other.isLoaded()) {
            normalImpulse1 += twoPoints ? other.normalImpulse1 : other.normalImpulse1 + other.normalImpulse2;
            normalImpulse2 += twoPoints ? other.normalImpulse2 : 0;
            frictionImpulse += other.frictionImpulse;
            substeps = other.substeps;
        }
    }

    /** Readies the contact for a step cut into {@code count} substeps. */
    void prepare(int count) {
        if (count != substeps) {
            double scale = (double) substeps / count;
            normalImpulse1 *= scale;
            normalImpulse2 *= scale;
            frictionImpulse *= scale;
            substeps = count;
        }
        stepImpulse = 0;
        pressed = false;
        friction = a.friction == b.friction ? a.friction : Math.sqrt(a.friction * b.friction);
        slideMass = 1 / coupling(slideArmA, slideArmB, slideArmA, slideArmB);
        k11 = coupling(armA1, armB1, armA1, armB1);
        mass1 = 1 / k11;
        if (twoPoints) {
            k22 = coupling(armA2, armB2, armA2, armB2);
            k12 = coupling(armA1, armB1, armA2, armB2) / REGULARISATION;
            mass2 = 1 / k22;
            inverseDeterminant = 1 / (k11 * k22 - k12 * k12);
        }
    }

    private double coupling(double oneA, double oneB, double otherA, double otherB) {
        return a.inverseMass + b.inverseMass + a.inverseInertia * oneA * otherA + b.inverseInertia * oneB * otherB;
    }

    boolean isLoaded() {
        return normalImpulse1 + normalImpulse2 > 0;
    }

    double restitution() {
        return Math.max(a.restitution, b.restitution);
    }

    int pointCount() {
        return twoPoints ? 2 : 1;
    }

    double startingGap() {
        return Math.min(gap1, gap2);
    }

    /** After the bodies' movement so far. */
    double smallestGap() {
        return Math.min(gap(0), gap(1));
    }

    double gap(int point) {
        double shift = (b.dx - a.dx) * nx + (b.dy - a.dy) * ny;
        return point == 0
                ? gap1 + shift + b.turn * armB1 - a.turn * armA1
                : gap2 + shift + b.turn * armB2 - a.turn * armA2;
    }

    /** How fast a point's gap grows. */
    double separatingSpeed(int point) {
        double along = (b.vx - a.vx) * nx + (b.vy - a.vy) * ny;
        return point == 0 ? along + b.spin * armB1 - a.spin * armA1 : along + b.spin * armB2 - a.spin * armA2;
    }

    double mass(int point) {
        return point == 0 ? mass1 : mass2;
    }

    /** Applies an impulse at one point, outside the solver's running totals. */
    void applyImpact(int point, double impulse) {
        apply(point == 0 ? impulse : 0, point == 0 ? 0 : impulse, 0);
        stepImpulse += impulse;
        pressed |= impulse > 0;
    }

    /** Applies the friction that goes with a blow of {@code impulse}. */
    void applyImpactFriction(double impulse) {
        double limit = friction * impulse;
        apply(0, 0, Math.max(-limit, Math.min(limit, -slideMass * slidingSpeed())));
    }

    private double slidingSpeed() {
        return (b.vy - a.vy) * nx - (b.vx - a.vx) * ny + b.spin * slideArmB - a.spin * slideArmA;
    }

    void warmStart() {
        if (isLoaded()) {
            apply(normalImpulse1, normalImpulse2, frictionImpulse);
        }
    }

    /** Stops the points closing by more than their gaps, and eases overlap out at up to {@code recoverySpeed}. */
    void solve(double substepRate, double recoverySpeed) {
        double now1 = gap(0);
        double excess1 = separatingSpeed(0) + allowedClosingSpeed(now1, substepRate, recoverySpeed);
        double firmness1 = now1 > 0 ? 1 : FIRMNESS;
        if (twoPoints) {
            double now2 = gap(1);
            double excess2 = separatingSpeed(1) + allowedClosingSpeed(now2, substepRate, recoverySpeed);
            if (excess1 < 0 || excess2 < 0 || isLoaded()) {
                solveTwo(excess1, excess2, now1 > 0 && now2 > 0 ? 1 : FIRMNESS);
            }
        } else if (excess1 < 0 || normalImpulse1 > 0) {
            setNormalImpulses(firmness1 * atLeastZero(normalImpulse1 - mass1 * excess1), 0);
        }
        pressed |= isLoaded();
    }

    private static double allowedClosingSpeed(double gap, double substepRate, double recoverySpeed) {
        if (gap > 0) {
            return gap * substepRate;
        }
        double recovery = RECOVERY * gap * substepRate;
        return recovery < -recoverySpeed ? -recoverySpeed : recovery;
    }

    /** After the bodies have moved, takes back the speed that eased an overlap out, so that nothing is launched. */
    void relax(double substepRate) {
        if (!isLoaded()) {
            return;
        }
        double excess1 = separatingSpeed(0) + atLeastZero(gap(0)) * substepRate;
        if (twoPoints) {
            solveTwo(excess1, separatingSpeed(1) + atLeastZero(gap(1)) * substepRate, 1);
        } else {
            setNormalImpulses(atLeastZero(normalImpulse1 - mass1 * excess1), 0);
        }
    }

    void endSubstep() {
        stepImpulse += normalImpulse1 + normalImpulse2;
    }

    /** Solves both points at once, so that a box that lands flat gains no spin. */
    private void solveTwo(double excess1, double excess2, double firmness) {
        double free1 = excess1 - k11 * normalImpulse1 - k12 * normalImpulse2;
        double free2 = excess2 - k12 * normalImpulse1 - k22 * normalImpulse2;
        double first = (k12 * free2 - k22 * free1) * inverseDeterminant;
        double second = (k12 * free1 - k11 * free2) * inverseDeterminant;
        if (first < 0 || second < 0) {
            first = atLeastZero(-mass1 * free1);
            second = 0;
            if (k12 * first + free2 < 0) {
                first = 0;
                second = atLeastZero(-mass2 * free2);
            }
        }
        setNormalImpulses(firmness * first, firmness * second);
    }

    /** Moves the normal impulses to new totals, and friction to what they allow. */
    private void setNormalImpulses(double first, double second) {
        double more1 = first - normalImpulse1;
        double more2 = second - normalImpulse2;
        double spinA = a.inverseInertia * (more1 * armA1 + more2 * armA2);
        double spinB = b.inverseInertia * (more1 * armB1 + more2 * armB2);
        double wanted = frictionImpulse - slideMass * (slidingSpeed() + spinB * slideArmB + spinA * slideArmA);
        double limit = friction * (first + second);
        double held = wanted > limit ? limit : wanted < -limit ? -limit : wanted;
        apply(more1, more2, held - frictionImpulse);
        normalImpulse1 = first;
        normalImpulse2 = second;
        frictionImpulse = held;
    }

    private void apply(double first, double second, double across) {
        double x = (first + second) * nx - across * ny;
        double y = (first + second) * ny + across * nx;
        a.vx -= a.inverseMass * x;
        a.vy -= a.inverseMass * y;
        a.spin -= a.inverseInertia * (first * armA1 + second * armA2 + across * slideArmA);
        b.vx += b.inverseMass * x;
        b.vy += b.inverseMass * y;
        b.spin += b.inverseInertia * (first * armB1 + second * armB2 + across * slideArmB);
    }

    /** Quicker than {@link Math#max}, which must also order NaN and -0.0. */
    private static double atLeastZero(double value) {
        return value > 0 ? value : 0;
    }
}
