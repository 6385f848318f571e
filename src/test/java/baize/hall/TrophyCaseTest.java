package baize.hall;

import static org.assertj.core.api.Assertions.assertThat;

import baize.mesh.Bounds;
import baize.pool.physics.TableSpec;
import baize.pool.table.PoolTable;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TrophyCaseTest {
    private static final HallAssets ASSETS = new HallAssets();
    private static final Hall STANDARD = Hall.standard();
    private static final TrophyCase FULL = new TrophyCase(
            Stream.of(Trophy.Form.values())
                    .flatMap(form -> Collections.nCopies(40, new Trophy(form, Trophy.Metal.GOLD, "")).stream())
                    .toList(),
            ASSETS);

    @Test
    void aHallWithNothingWonIsAsItWas() {
        assertThat(new TrophyCase(List.of(), ASSETS).hungIn(STANDARD, ASSETS)).isSameAs(STANDARD);
    }

    @Test
    void theFullestCaseTakesThePaintingsPlaceInThreeSmallParts() {
        Hall shown = FULL.hungIn(STANDARD, ASSETS);
        Thing hung = shown.find(TrophyCase.ID).orElseThrow();
        assertThat(shown.without(TrophyCase.ID)).isEqualTo(STANDARD.without("painting"));
        assertThat(hung.transform())
                .isEqualTo(STANDARD.find("painting").orElseThrow().transform());
        List<Part> parts = ASSETS.parts(hung.shape(), PoolTable.of(TableSpec.classic()));
        assertThat(parts).hasSize(3);
        assertThat(parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum())
                .isLessThan(15_000);
        Bounds frame = parts.get(0).mesh().bounds().grown(0.005);
        assertThat(frame.union(parts.get(2).mesh().bounds())).isEqualTo(frame);
    }

    @Test
    void whatThePlayerHasHungStaysAndTheCaseFindsAFreeWall() {
        Hall own = STANDARD.with(STANDARD.find("painting").orElseThrow().withName("Mine"));
        Hall shown = FULL.hungIn(own, ASSETS);
        Bounds box = Placed.of(shown.find(TrophyCase.ID).orElseThrow(), ASSETS).box();
        assertThat(shown.without(TrophyCase.ID)).isEqualTo(own);
        assertThat(own.things().stream()
                        .map(thing -> Placed.of(thing, ASSETS))
                        .filter(placed -> placed.box().meets(box)))
                .isNotEmpty()
                .allMatch(Placed::isWall);
    }
}
