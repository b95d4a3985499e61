declare module "*.yaml" {
  const source: string;
  export default source;
}

declare module "*.svg" {
  const source: string;
  export default source;
}
