package baize.obj;

import com.jme3.asset.AssetInfo;
import com.jme3.asset.AssetKey;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetManager;
import com.jme3.asset.AssetNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** A file that is found by name, through the engine's asset manager or on the class path. */
final class AssetResource implements Resource {
    private final String name;
    private final IOSupplier<InputStream> content;
    private final Function<String, @Nullable Resource> locator;

    private AssetResource(String name, IOSupplier<InputStream> content, Function<String, @Nullable Resource> locator) {
        this.name = name;
        this.content = content;
        this.locator = locator;
    }

    static Resource of(AssetInfo asset) {
        return new AssetResource(asset.getKey().getName(), asset::openStream, name -> locate(asset.getManager(), name));
    }

    static @Nullable Resource onClasspath(String name) {
        URL url = AssetResource.class.getResource(name.startsWith("/") ? name : "/" + name);
        return url == null || isSpecialFile(url)
                ? null
                : new AssetResource(name, url::openStream, AssetResource::onClasspath);
    }

    private static boolean isSpecialFile(URL url) {
        try {
            return url.getProtocol().equals("file") && !Files.isRegularFile(Path.of(url.toURI()));
        } catch (URISyntaxException e) {
            return true;
        }
    }

    private static @Nullable Resource locate(AssetManager assets, String name) {
        try {
            AssetInfo asset = assets.locateAsset(new AssetKey<>(name));
            return asset == null ? null : of(asset);
        } catch (AssetNotFoundException | AssetLoadException unusable) {
            return null;
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return UNKNOWN_SIZE;
    }

    @Override
    public InputStream open() throws IOException {
        try {
            return content.get();
        } catch (AssetLoadException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public @Nullable Resource sibling(String path) {
        String joined = name.substring(0, name.lastIndexOf('/') + 1) + path;
        String reduced = joined.indexOf(0) >= 0 ? null : FilenameUtils.normalize(joined, true);
        return reduced == null || reduced.isEmpty() ? null : locator.apply(reduced);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AssetResource that && name.equals(that.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
