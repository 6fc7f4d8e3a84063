/** What local workerd offers under the `unsafe_module` flag, and Miniflare itself evicts with. */
declare module "workerd:unsafe" {
  const unsafe: {
    evict(object: DurableObjectStub, options: { webSockets: "hibernate" }): Promise<void>;
  };
  export default unsafe;
}
