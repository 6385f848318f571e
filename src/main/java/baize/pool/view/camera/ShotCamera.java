package baize.pool.view.camera;

import baize.shell.Setting;

/** What the camera does while a shot runs. */
public enum ShotCamera {
    /** Keeps the view that the shot was aimed from. */
    STAY,
    /** Travels with the cue ball and the ball that it is played at, without turning. */
    FOLLOW,
    /** Cuts to the pocket or the contact before it happens, and slows a deciding ball. */
    DIRECTOR;

    /** For the shots of the people at the table. */
    public static final Setting<ShotCamera> OWN = Setting.choice("pool.ownShotCamera", STAY);

    /** For the computer's shots, and replays. */
    public static final Setting<ShotCamera> WATCHED = Setting.choice("pool.watchedShotCamera", DIRECTOR);
}
