package baize.pool.match;

/** A move was played without first asking {@link Match#check}, and the rules refuse it. */
final class RefusedMoveException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final Refusal refusal;

    RefusedMoveException(Refusal refusal, Move move) {
        super("refused (" + refusal.id() + "): " + move);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
