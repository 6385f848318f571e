package baize.pool.table;

import static java.util.Objects.requireNonNull;

import baize.hall.HallTable;
import baize.hall.LampKind;
import baize.hall.Part;
import baize.hall.TablePart;
import baize.hall.Thing;
import baize.image.ImageFile;
import baize.mesh.Bounds;
import baize.mesh.MeshData;
import baize.mesh.Primitives;
import baize.mesh.Vec3;
import baize.obj.ObjTexture;
import baize.pool.physics.Point;
import baize.pool.physics.TableSpec;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table with its set of balls, as the hall shows and exports it. */
public final class PoolTable implements HallTable {
    private static final int BALL_SEGMENTS = 32;
    private static final int CUE_SEGMENTS = 16;

    private final TableSpec spec;
    private final BallSetLook balls;
    private final ClothColour cloth;
    private final TableModel model;

    public PoolTable(TableSpec spec, BallSetLook balls) {
        this(spec, balls, ClothColour.USUAL, new TableModel(spec));
    }

    private PoolTable(TableSpec spec, BallSetLook balls, ClothColour cloth, TableModel model) {
        this.spec = spec;
        this.balls = balls;
        this.cloth = cloth;
        this.model = model;
    }

    /** A table with the pool set on it. */
    public static PoolTable of(TableSpec spec) {
        return new PoolTable(spec, BallCatalogue.POOL);
    }

    /** Another table, which shares this one's mesh if it has the same measurements. */
    public PoolTable with(TableSpec newSpec, BallSetLook newBalls, ClothColour newCloth) {
        return new PoolTable(newSpec, newBalls, newCloth, newSpec.equals(spec) ? model : new TableModel(newSpec));
    }

    public TableSpec spec() {
        return spec;
    }

    public BallSetLook balls() {
        return balls;
    }

    public ClothColour cloth() {
        return cloth;
    }

    @Override
    public LampKind lamp() {
        return switch (TableKind.of(spec)) {
            case AMERICAN -> LampKind.SHADES;
            case BLACKBALL -> LampKind.BOX;
            case SNOOKER -> LampKind.CANOPY;
            case CAROM -> LampKind.PANEL;
        };
    }

    @Override
    public Thing finished(Thing stored) {
        TableKind kind = TableKind.of(spec);
        return stored.withFinishes(Stream.of(TablePart.values())
                        .collect(Collectors.toMap(TablePart::key, part -> kind.finishOf(part, stored))))
                .withFinish(TablePart.CLOTH.key(), cloth.finishOn(spec, stored));
    }

    @Override
    public List<Part> parts() {
        return model.parts();
    }

    @Override
    public Bounds body() {
        return BodyModel.boxOf(spec);
    }

    @Override
    public List<Bounds> legs() {
        return BodyModel.legsOf(spec);
    }

    /** The balls racked, and the cue on the cloth. */
    @Override
    public List<LooseItem> looseItems() {
        BufferedImage numbers = requireNonNull(NumberSheet.read().pixels());
        CueLook look = CueCatalogue.playing(balls, CueStyle.CLASSIC);
        MeshData cue = CueModel.of(look, CUE_SEGMENTS)
                .turned(-0.3, 0, 0)
                .moved(spec.width() / 3, TableFrame.clothHeight(spec) + spec.cueTipRadius(), cueTipZ());
        return Stream.concat(
                        balls.balls().stream().map(ball -> onShow(ball, numbers)),
                        Stream.of(new LooseItem("Cue", cue, TablePart.CUE, "cue", png("cue", CueModel.skin(look)))))
                .toList();
    }

    /** A little past the middle, and farther on a table too short to hold the butt. */
    private double cueTipZ() {
        return Math.min(-spec.length() / 8, spec.length() / 2 - spec.cueLength() - spec.ballRadius());
    }

    private LooseItem onShow(BallLook ball, BufferedImage numbers) {
        double radius = ball.radiusOn(spec);
        Point at = balls.placeOnShow(ball.id(), spec);
        Vec3 centre = TableFrame.toWorld(spec, at.x(), at.y(), radius);
        MeshData sphere =
                Primitives.sphere(radius, BALL_SEGMENTS).turned(0, 90, 0).moved(centre.x(), centre.y(), centre.z());
        String material = "ball-" + ball.id();
        return new LooseItem(
                ball.name(), sphere, TablePart.BALLS, material, png(material, BallSkin.paint(ball, numbers)));
    }

    private static ObjTexture png(String name, BufferedImage picture) {
        return ObjTexture.of(name + ".png", ImageFile.png(picture));
    }
}
