#import "Common/ShaderLib/GLSLCompat.glsllib"

uniform mat4 g_WorldViewProjectionMatrix;
attribute vec3 inPosition;
attribute vec4 inColor;
varying vec4 colour;

#if defined(GLYPHS) || defined(PICTURE)
attribute vec2 inTexCoord;
varying vec2 uv;
#endif

void main() {
    colour = inColor;
#if defined(GLYPHS) || defined(PICTURE)
    uv = inTexCoord;
#endif
    gl_Position = g_WorldViewProjectionMatrix * vec4(inPosition, 1.0);
}
