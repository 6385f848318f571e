package baize.image;

import com.twelvemonkeys.imageio.plugins.bmp.BMPImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.jpeg.JPEGImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tga.TGAImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.spi.IIORegistry;
import javax.imageio.spi.ImageReaderSpi;
import javax.imageio.spi.ServiceRegistry;

/**
 * The reader for each format. Plug-ins are named here, not found by ImageIO's scan: the scan slows the start, so the
 * jar turns it off, and what it finds depends on the class loader of whichever thread comes first.
 */
final class ImageReaders {
    private ImageReaders() {}

    static ImageReader forPixels(ImageFormat format) throws IOException {
        return switch (format) {
            case PNG, GIF -> ofJdk(format).createReaderInstance();
            case JPEG -> jpegPlugIn().createReaderInstance();
            case BMP -> new BMPImageReaderSpi().createReaderInstance();
            case TIFF -> new TIFFImageReaderSpi().createReaderInstance();
            case WEBP -> new WebPImageReaderSpi().createReaderInstance();
            case TGA -> new TGAImageReaderSpi().createReaderInstance();
            case DDS -> throw new IOException("a DDS image can only be a model's or a hall's texture");
        };
    }

    /** The game's own models name JPEG files, whose sizes are not worth loading a plug-in for. */
    static ImageReader forSize(ImageFormat format) throws IOException {
        return format == ImageFormat.JPEG ? ofJdk(format).createReaderInstance() : forPixels(format);
    }

    private static ImageReaderSpi ofJdk(ImageFormat format) {
        return IIORegistry.getDefaultInstance()
                .getServiceProviders(ImageReaderSpi.class, provider -> isJdkReader(provider, format), false)
                .next();
    }

    private static boolean isJdkReader(Object provider, ImageFormat format) {
        return provider.getClass().getModule().equals(ImageIO.class.getModule())
                && ((ImageReaderSpi) provider).getFormatNames()[0].equalsIgnoreCase(format.name());
    }

    /** This plug-in wraps the JDK's reader, which it looks for in the registry that it is put in. */
    private static ImageReaderSpi jpegPlugIn() {
        var registry =
                new ServiceRegistry(List.<Class<?>>of(ImageReaderSpi.class).iterator());
        var plugIn = new JPEGImageReaderSpi();
        registry.registerServiceProvider(ofJdk(ImageFormat.JPEG));
        registry.registerServiceProvider(plugIn);
        return plugIn;
    }
}
