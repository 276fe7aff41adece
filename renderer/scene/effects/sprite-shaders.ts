export const SpriteShape = {
  /** A soft ball of light. */
  glow: 0,
  /** A white-hot middle in a coloured halo: lamps, sparks and tracers. */
  spark: 1,
  /** A ragged cloud, shaded on the side away from the sun. */
  smoke: 2,
  /** A fireball that cools to soot as its phase goes from 0 to 1. */
  fire: 3,
  /** An engine's flame, drawn from the nozzle to the tip. */
  plume: 4,
  /** A shockwave. Its axis is its normal, and it does not face the camera. */
  ring: 5,
  /** A spark with rays, for flashes. */
  star: 6,
} as const;
export type SpriteShape = (typeof SpriteShape)[keyof typeof SpriteShape];

const SHAPES = Object.entries(SpriteShape)
  .map(([name, value]) => `const int ${name.toUpperCase()} = ${value};`)
  .join('\n');

const VARYINGS = /* glsl */ `
${SHAPES}
varying vec3 vAcross;
varying vec4 vColour;
varying vec3 vLook;
`;

/**
 * A sprite is a capsule that faces the camera: a cap, a body and a cap. `position` holds the side, how
 * far out on a cap, and which end. The instance is the head and radius; the way to the tail, and how far
 * to draw it nearer; the colour and opacity; the shape, a seed and a phase.
 */
export const SPRITE_VERTEX_GLSL = /* glsl */ `${VARYINGS}
void main() {
  int shape = int(world3.x);
  vec3 place = world0.xyz;
  float radius = world0.w;
  vColour = world2;
  if (shape == RING) {
    vec3 side = normalize(cross(world1.xyz, vec3(0.3, 0.9, 0.1)));
    place += (side * position.x + cross(world1.xyz, side) * position.y) * radius;
  } else {
    place += world1.xyz * position.z;
    float away = length(place) + 0.001;
    vec3 side = cross(world1.xyz, world0.xyz);
    side = normalize(dot(side, side) > 1.0 ? side : cross(cameraDown.xyz, place) + cameraRight.xyz * 0.01);
    // Anything thinner than a pixel or two would twinkle, so it is drawn wider and dimmer instead.
    float drawn = max(radius, 1.6 * away * pixelAtUnitDepth());
    vColour *= radius / drawn;
    place += (side * position.x + cross(place / away, side) * position.y) * drawn;
    place *= max(1.0 - world1.w / away, 0.3);
  }
  vAcross = vec3(position.xy, position.z * saturated(length(world1.xyz) / (radius + 0.001)));
  vLook = world3.xyz;
  gl_Position = project(place);
}
`;

export const SPRITE_FRAGMENT_GLSL = /* glsl */ `${VARYINGS}
uniform sampler2D clouds;

vec4 cloud(float size, float drift) {
  float angle = vLook.y * 40.0 + drift * (fract(vLook.y * 7.0) - 0.5);
  vec2 turned = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * vAcross.xy;
  return textureLod(clouds, turned * size + vLook.y * vec2(13.1, 7.7), 0.0);
}

vec4 smoke(float away) {
  vec4 billows = cloud(0.22, vLook.z * 2.0);
  float cover = saturated((1.0 - away) * (0.2 + 2.6 * billows.r) - 0.18);
  cover *= cover * (3.0 - 2.0 * cover);
  vec2 toSun = vec2(dot(sunDirection.xyz, cameraRight.xyz), dot(sunDirection.xyz, cameraDown.xyz));
  float lit = 0.45 + 0.8 * billows.g + 0.4 * dot(vAcross.xy, toSun);
  return vec4(vColour.rgb * lit, vColour.a) * cover;
}

vec4 fire(float away) {
  float age = vLook.z;
  vec4 billows = cloud(0.3 - 0.1 * age, age);
  float lumps = billows.r;
#ifdef FINE
  lumps = 0.72 * lumps + 0.36 * (1.0 - 2.0 * abs(cloud(0.6 - 0.25 * age, -age).b - 0.5)) - 0.1;
#endif
  float body = saturated(1.0 - away) * 1.15 + (lumps - 0.55) * 1.25 * smoothstep(1.0, 0.7, away);
  float cover = smoothstep(0.05 + 0.2 * age, 0.5 + 0.4 * age, body) * smoothstep(1.0, 0.55, age);
  float heat = max(body * (0.2 + 1.3 * billows.g) * (1.15 - age) + 0.04 - 0.62 * age, 0.0);
  vec3 flame = vec3(1.45 * pow(heat, 0.6), 0.85 * heat, 0.2 * heat + 0.4 * heat * heat);
  return vec4(vColour.rgb * flame + 0.1 * lumps * vColour.a, vColour.a) * cover;
}

vec3 plume(float away) {
  float along = vAcross.z;
  float across = away / (1.0 - 0.72 * along);
  float body = squared(saturated(1.0 - across * across)) * squared(1.0 - along);
  float diamonds = 0.8 + 0.2 * cos(along * 34.0);
#ifdef FINE
  vec2 flow = vec2(vAcross.x * 0.12 + vLook.y, along * 0.3 - seconds() * 2.0);
  body *= 0.6 + 0.8 * textureLod(clouds, flow, 0.0).r;
#endif
  return vColour.rgb * body + vColour.bbb * 0.2 * body * body * body * diamonds + vColour.rrr * 0.3 * body * body;
}

vec3 ring(float away) {
  float wisps = textureLod(clouds, vAcross.xy / max(away, 0.1) * 0.7 + away * 0.1 + vLook.y, 0.0).r;
  float wake = pow(away, 14.0 - 11.0 * wisps) * smoothstep(1.0, 0.97, away);
  return vColour.rgb * wake * (0.3 + wisps) + vColour.ggg * pow(wake, 6.0);
}

void main() {
  int shape = int(vLook.x + 0.5);
  float away = length(vAcross.xy);
  float inside = saturated(1.0 - away);
  float peak = max(vColour.r, max(vColour.g, vColour.b));
  vec4 colour = vec4(0.0);
  if (shape == GLOW) {
    colour = vColour * squared(inside * inside * (3.0 - 2.0 * inside));
  } else if (shape == SPARK) {
    float tail = 1.0 - 0.92 * vAcross.z;
    colour.rgb = (vColour.rgb * inside * inside + peak * smoothstep(0.62, 0.95, inside) * 0.8 * tail) * tail;
  } else if (shape == SMOKE) {
    colour = smoke(away);
  } else if (shape == FIRE) {
    colour = fire(away);
  } else if (shape == PLUME) {
    colour.rgb = plume(away);
  } else if (shape == RING) {
    colour.rgb = ring(min(away, 1.0));
  } else {
    float rays = exp(-abs(vAcross.y) * 45.0) + 0.5 * exp(-abs(vAcross.x) * 60.0 - away * 2.0);
    colour.rgb = vColour.rgb * inside * inside * (0.5 * inside * inside + rays) + peak * pow(inside, 14.0);
  }
  gl_FragColor = colour;
}
`;
