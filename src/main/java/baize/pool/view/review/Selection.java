package baize.pool.view.review;

import baize.pool.match.PlayedShot;
import baize.pool.physics.Shot;
import baize.pool.review.Review;
import baize.pool.review.ReviewedShot;
import baize.pool.review.WeighedShot;
import java.util.List;

/** The shot of a finished review that is on show. The review must have one. */
final class Selection {
    private final Review review;
    private final List<ReviewedShot> costliest;
    private int index;
    private PlayedShot played;
    private Shot coachs;

    /** Starts at the shot that cost most. */
    Selection(Review review) {
        this.review = review;
        costliest = review.costliest();
        index = costliest.isEmpty() ? 0 : review.shots().indexOf(costliest.get(0));
        played = review.match().shot(shot().step());
        coachs = simulate(shot().coach());
    }

    Review review() {
        return review;
    }

    List<ReviewedShot> costliest() {
        return costliest;
    }

    /** Among the review's shots. */
    int index() {
        return index;
    }

    ReviewedShot shot() {
        return review.shots().get(index);
    }

    PlayedShot played() {
        return played;
    }

    /** The coach's shot, without error. */
    Shot coachs() {
        return coachs;
    }

    /** An index beyond either end selects that end. */
    void select(int wanted) {
        int within = Math.max(0, Math.min(review.shots().size() - 1, wanted));
        if (within != index) {
            index = within;
            played = review.match().shot(shot().step());
            coachs = simulate(shot().coach());
        }
    }

    /** Goes round the costliest shots, forwards or back. */
    void stepThroughCostliest(int step) {
        if (!costliest.isEmpty()) {
            int now = costliest.indexOf(shot());
            select(review.shots().indexOf(costliest.get(now < 0 ? 0 : Math.floorMod(now + step, costliest.size()))));
        }
    }

    /** A computer that has a person for its opponent would only play the same shot again. */
    boolean canPlayFromHere() {
        return review.isFor(shot().player());
    }

    private Shot simulate(WeighedShot shot) {
        return review.match()
                .referee()
                .simulator()
                .simulate(shot.from().layout().balls(), shot.strike());
    }
}
