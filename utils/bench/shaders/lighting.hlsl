// A pixel shader with a physically based model of reflection, unrolled over its lights.
#define LIGHTS 256

cbuffer Scene : register(b0) {
  float4 Eye;
  float4 Places[LIGHTS];
  float4 Colours[LIGHTS];
}

static float distribution(float Cosine, float Roughness) {
  float Square = Roughness * Roughness;
  float Divisor = Cosine * Cosine * (Square - 1) + 1;
  return Square / (3.14159 * Divisor * Divisor);
}

static float shadowing(float Cosine, float Roughness) {
  float K = (Roughness + 1) * (Roughness + 1) / 8;
  return Cosine / lerp(Cosine, 1.0, K);
}

static float3 shade(float3 Point, float3 Normal, float4 Material, float4 Place, float4 Colour) {
  float Distance = distance(Place.xyz, Point);
  float3 Light = (Place.xyz - Point) / Distance;
  float Facing = dot(Normal, Light);
  if (Distance > Place.w || Facing <= 0)
    return 0;
  float3 View = normalize(Eye.xyz - Point), Half = normalize(View + Light);
  float Seen = saturate(dot(Normal, View));
  float3 Fresnel = Material.rgb + (1 - Material.rgb) * pow(1 - saturate(dot(Half, View)), Colour.a);
  float Glint = distribution(saturate(dot(Normal, Half)), Material.a) *
                shadowing(Facing, Material.a) * shadowing(Seen, Material.a);
  float Fade = 1 - smoothstep(0.0, Place.w, Distance);
  return (Fresnel * Glint / (4 * Seen + 0.001) + (1 - Fresnel) * Facing) * Colour.rgb * Fade;
}

float4 main(float4 Point : POINT, float4 Normal : NORMAL, float4 Material : COLOR) : SV_Target {
  float3 Sum = 0;
  [unroll] for (uint I = 0; I < LIGHTS; ++I)
    Sum += shade(Point.xyz, normalize(Normal.xyz), Material, Places[I], Colours[I]);
  return float4(Sum / (1 + Sum), 1);
}
